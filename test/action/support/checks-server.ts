import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { expect, onTestFinished } from 'vitest';
import schemas from './check-run-schemas.json' with { type: 'json' };
import { listen } from './listen.js';

const ajv = addFormats(new Ajv({ strict: false, allErrors: true }));
const VALIDATORS = { POST: ajv.compile(schemas.create), PATCH: ajv.compile(schemas.update) };

function unknownKeys(value, schema) {
  if (Array.isArray(value)) return value.flatMap((item) => unknownKeys(item, schema.items));
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, item]) =>
    schema.properties[key] ? unknownKeys(item, schema.properties[key]) : [`unknown key ${key}`],
  );
}

/** Why GitHub would refuse a write: by its published schemas, then by the rules that they leave out. */
export function faultsIn(method, body) {
  const validate = VALIDATORS[method];
  if (!validate(body)) return [ajv.errorsText(validate.errors)];
  const faults = unknownKeys(body, validate.schema);
  const demand = (holds, what) => holds || faults.push(what);
  const fits = (text = '', most) => Buffer.byteLength(text) <= most;
  const { output } = body;
  demand(body.status !== 'completed' || body.conclusion, 'completed without a conclusion');
  demand(fits(body.name, 255) && fits(output?.title, 255), 'name or title too long');
  demand(!output || output.title, 'no title');
  demand(fits(output?.summary, 65_535) && fits(output?.text, 65_535), 'summary too long');
  for (const note of output?.annotations ?? []) {
    demand(note.start_line >= 1 && note.end_line >= note.start_line, 'bad line');
    demand(!('start_column' in note) || (note.start_column >= 1 && note.start_line === note.end_line), 'bad column');
    demand(!/^\.{0,2}\/|\\/.test(note.path), 'bad path');
    demand(fits(note.title, 255) && fits(note.message, 64_000) && note.message !== '', 'bad annotation text');
    demand(!/[\u{10000}-\u{10ffff}]/u.test(note.title + note.message), 'character above U+FFFF');
  }
  return faults;
}

/**
 * A stand-in for the Checks API. `script` is asked about each request, with its method and how many of that method came
 * before. It may answer `{ status, message, headers }`, 'hang', or 'drop' to accept the request and lose the reply.
 * A request that GitHub would refuse fails the test.
 */
export async function checksServer(token, script = () => undefined) {
  const runs = [];
  const requests = [];
  const refused = [];
  onTestFinished(() => expect(refused).toEqual([]));
  const view = (run) => ({ ...run, output: { ...run.output, annotations_count: run.annotations.length } });

  function accept(method, { pathname, searchParams }, body) {
    const [, commit] = /^\/repos\/acme\/detections\/commits\/(\w+)\/check-runs$/.exec(pathname) ?? [];
    if (commit && method === 'GET') {
      const found = runs.filter((run) => run.head_sha === commit && run.name === searchParams.get('check_name'));
      return [200, { total_count: found.length, check_runs: found.map(view) }];
    }
    const [route, id] = /^\/repos\/acme\/detections\/check-runs(?:\/(\d+))?$/.exec(pathname) ?? [];
    const run = method === 'POST' ? { id: runs.length + 1, annotations: [] } : runs[id - 1];
    if (!route || !run) return [404, { message: 'Not Found' }];
    if (method === 'GET') return [200, view(run)];
    const faults = faultsIn(method, body);
    refused.push(...faults);
    if (faults.length > 0) return [422, { message: 'Validation Failed' }];
    const { annotations = [], ...output } = body.output ?? {};
    Object.assign(run, body, { output });
    run.annotations.push(...annotations);
    if (method === 'POST') runs.push(run);
    return [method === 'POST' ? 201 : 200, view(run)];
  }

  const url = await listen((request, bytes, response) => {
    const { method } = request;
    const body = bytes.length > 0 ? JSON.parse(bytes) : undefined;
    const scripted = script(method, requests.filter((earlier) => earlier.method === method).length, body);
    requests.push({ method, body });
    const reply = (status, json, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(json));

    if (request.headers.authorization !== `token ${token}`) return reply(401, { message: 'Bad credentials' });
    if (scripted === 'hang') return;
    if (scripted?.status) return reply(scripted.status, { message: scripted.message ?? 'Fault' }, scripted.headers);
    const [status, json] = accept(method, new URL(request.url, url), body);
    return scripted === 'drop' ? response.destroy() : reply(status, json);
  });
  return { url, runs, requests };
}
