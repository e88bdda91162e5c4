import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Serves on loopback until the test ends, and gives the address. */
export async function listen(handle) {
  const server = http.createServer(async (request, response) => handle(request, await buffer(request), response));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
