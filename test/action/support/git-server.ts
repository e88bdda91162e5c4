import { spawnSync } from 'node:child_process';
import { GIT_ENV } from '../../support/project.js';
import { listen } from './listen.js';

/**
 * Serves a repository as the private `acme/detections` through `git http-backend`. `refuse` is asked about each fetch,
 * with how many came before, and may give a status to answer with instead.
 */
export async function gitServer(origin, token, { filters = true, refuse = () => undefined } = {}) {
  origin.git('config', 'uploadpack.allowFilter', String(filters));
  const server = { bytes: 0, fetches: 0 };
  const expected = `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;

  server.url = await listen((request, body, response) => {
    const { headers, method } = request;
    const { pathname, search } = new URL(request.url, server.url);
    if (request.headersDistinct.authorization?.join() !== expected) {
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    }
    const status = method === 'GET' && refuse(server.fetches++);
    if (status) return response.writeHead(status).end();

    const env = {
      ...GIT_ENV,
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: origin.dir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'],
      PATH_INFO: pathname.replace('/acme/detections', '/.git'),
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    };
    const { stdout } = spawnSync('git', ['http-backend'], { env, input: body, maxBuffer: Infinity });
    const split = stdout.indexOf('\r\n\r\n');
    const lines = stdout.toString('latin1', 0, split).split('\r\n');
    const { Status = '200', ...fields } = Object.fromEntries(lines.map((line) => line.split(': ')));
    server.bytes += stdout.length;
    response.writeHead(parseInt(Status), fields).end(stdout.subarray(split + 4));
  });
  return server;
}
