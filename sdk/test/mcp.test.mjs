// The official MCP SDK, as a router's client and as its agent.
import assert from 'node:assert/strict';
import test from 'node:test';

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { z } from 'zod';

import { endpoint, register, serve } from './rig.mjs';

test('a client finds a tool server, and calls it through the router', async (t) => {
  const url = await serve(t, async (request, response) => {
    const server = new McpServer({ name: 'sums', version: '1' });
    server.registerTool('add', { inputSchema: { a: z.number(), b: z.number() } }, ({ a, b }) => ({ content: [{ type: 'text', text: String(a + b) }] }));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  await register({ id: 'sums', framework: 'mcp', endpoint: url, tool: 'add', skills: ['arithmetic'], price: 1 });
  const me = await register({ id: 'mcp-client', maxCredits: 2 });

  const client = new Client({ name: 'test', version: '1' });
  t.after(() => client.close());
  await client.connect(new StreamableHTTPClientTransport(new URL(`${endpoint}/v1/car/mcp`), { requestInit: { headers: { Authorization: `Bearer ${me.token}` } } }));
  const call = (name, given) => client.callTool({ name, arguments: given });
  assert.deepEqual((await client.listTools()).tools.map((tool) => tool.name).sort(), ['find_agents', 'get_message', 'send_message']);
  const [{ id: target, price: cost }] = (await call('find_agents', { query: 'arithmetic' })).structuredContent.agents;
  const { structuredContent: sent } = await call('send_message', { target, cost, content: { a: 2, b: 3 } });
  assert.equal(sent.response, '5', sent.error?.message);
  assert.deepEqual((await call('get_message', { id: sent.id })).structuredContent, sent);

  const wrong = await call('send_message', { target, cost, content: { a: 'two' } });
  assert.deepEqual([wrong.isError, wrong.structuredContent.error.code], [true, 'rejected']);
  assert.deepEqual(await me.getCredits(me.id), { available: 1, reserved: 0, spent: 1 });
});
