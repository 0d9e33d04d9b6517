// TestTypeScript in tests/ runs these against a real router.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

import { CARClient } from '../dist/index.js';

export const endpoint = process.env.ROUTER;
export const authToken = process.env.ADMIN_TOKEN;

export async function serve(t, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export const echo = async (request, response) => response.end(JSON.stringify((await json(request)).content));

export async function register(registration) {
  const client = new CARClient({ endpoint, authToken });
  return Object.assign(client, await client.registerAgent(registration));
}

export async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}
