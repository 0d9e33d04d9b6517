import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import test from 'node:test';

import { Webhook } from 'standardwebhooks';

import { CARClient } from '../dist/index.js';
import { all, authToken, echo, endpoint, register, serve } from './rig.mjs';

test('a client registers an agent and then sends as it, and the target can check the sender', async (t) => {
  const inbox = await serve(t, async (request, response) => {
    const { from, type, content } = new Webhook(admission.signingSecret).verify(await text(request), request.headers);
    response.end(JSON.stringify({ from, type, content }));
  });
  const client = new CARClient({ endpoint, defaultTimeout: 30000, maxRetries: 3, authToken });
  const admission = await client.registerAgent({
    id: 'agent-1', name: 'Processing Agent', type: 'processor', endpoint: inbox, maxCredits: 1000, rateLimitWindowMs: 60000, maxRequestsPerWindow: 100,
  });
  const content = { action: 'process', data: {} };
  const { id } = await client.sendMessage({ type: 'request', target: 'agent-1', content, cost: 1 });
  assert.deepEqual((await client.waitForReply(id)).response, { from: 'agent-1', type: 'request', content });
  assert.deepEqual(await client.grantCredits('agent-1', 1), { available: 1000, reserved: 0, spent: 1 });
  assert.equal((await client.audit()).balanced, true);
});

test('a reply that is lost costs one message and one charge', async (t) => {
  let requests = 0;
  const lossy = await serve(t, async (request, response) => {
    const headers = { authorization: request.headers.authorization, 'idempotency-key': request.headers['idempotency-key'] };
    const reply = await fetch(endpoint + request.url, { method: 'POST', headers: { ...headers, 'content-type': 'application/json' }, body: await text(request) });
    if (++requests === 1) request.socket.destroy();
    else if (requests > 2) response.writeHead(reply.status).end(await reply.text());
  });
  const agent = await register({ id: 'lossy', maxCredits: 9, endpoint: await serve(t, echo) });
  const client = new CARClient({ endpoint: lossy, authToken: agent.token, defaultTimeout: 2000, retryDelay: 1 });
  await agent.waitForReply((await client.sendMessage({ target: 'lossy', content: 1, cost: 2 })).id);
  assert.deepEqual([requests, (await all(agent.history('lossy'))).length, (await agent.getCredits('lossy')).spent], [3, 1, 2]);
});

test('refusals name their cause', async () => {
  const agent = await register({ id: 'poor', maxRequestsPerWindow: 1, rateLimitWindowMs: 3_600_000 });
  await assert.rejects(agent.sendMessage({ target: 'poor', content: 1, cost: 1 }), { status: 402, code: 'insufficient_credits' });
  await assert.rejects(agent.sendMessage({ target: 'poor', content: 1, cost: 0.5 }), { status: 422, message: /cost/ });
  await assert.rejects(agent.sendMessage({ target: 'poor', content: 1, cost: NaN }), /cost: NaN/);
  const { id } = await agent.sendMessage({ target: 'poor', content: 1 });
  await assert.rejects(agent.sendMessage({ target: 'poor', content: 1 }), (error) => error.code === 'rate_limited' && error.retryAfter > 3_000_000);
  assert.equal((await agent.cancelMessage(id)).error.code, 'cancelled');
  await agent.removeAgent('poor');
  await assert.rejects(agent.getAgent('poor'), { status: 404 });
});

test('an agent with no endpoint pulls, also after its token is rotated', async () => {
  const puller = await register({ id: 'puller', skills: ['doubling'] });
  const own = puller.as(puller.token);
  await own.rotateToken('puller');
  await own.updateAgent('puller', { description: 'Doubles' });
  const stop = new AbortController();
  const working = (async () => {
    for await (const { id, content } of own.inbox(stop)) await own.ack(id, content ? { response: 2 * content } : { error: 'zero' });
  })();
  const asker = await register({ id: 'asker' });
  const [found] = await all(asker.findAgents({ skill: 'doubling', q: 'doubles' }));
  assert.equal((await asker.request({ target: found.id, content: 21 })).response, 42);
  const failed = await asker.request({ target: found.id, content: 0 });
  assert.deepEqual(await all(asker.history('asker', { dead: true })), [await asker.getMessage(failed.id)]);
  stop.abort();
  await working;
  assert.equal((await asker.replayMessage(failed.id)).id, failed.id);
});

test('an amount in wei keeps its digits, and text stays text', async () => {
  const puller = await register({ id: 'counter' });
  const content = { wei: [10n ** 21n + 1n, -(2n ** 53n)], safe: 2 ** 53 - 1, part: 0.12345678901234566, large: 1e300, text: `${'\\"'.repeat(200_000)},12345678901234567890` };
  const { id } = await puller.sendMessage({ target: 'counter', content });
  const { value: got } = await puller.inbox().next();
  assert.deepEqual(got.content, content);
  await puller.ack(id, { response: got.content.wei[0] + 1n });
  assert.equal((await puller.getMessage(id)).response, 10n ** 21n + 2n);
});
