// The official A2A SDK, of versions 1.0 and 0.3, as a router's client and as its agent.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import test from 'node:test';

import * as a2a from '@a2a-js/sdk';
import * as clients from '@a2a-js/sdk/client';
import * as servers from '@a2a-js/sdk/server';
import * as handlers from '@a2a-js/sdk/server/express';
import * as oldClients from 'a2a-0.3/client';
import * as oldServers from 'a2a-0.3/server';
import * as oldHandlers from 'a2a-0.3/server/express';
import express from 'express';

import { all, echo, endpoint, register, serve } from './rig.mjs';

const card = { name: 'x', description: 'x', version: '1', capabilities: {}, defaultInputModes: ['text/plain'], defaultOutputModes: ['text/plain'], skills: [] };

async function host(t, { DefaultRequestHandler, InMemoryTaskStore }, express_, door, cardAt, execute, { store = new InMemoryTaskStore(), before = [] } = {}) {
  const app = express();
  for (const middleware of before) app.use(middleware);
  const url = await serve(t, app);
  const requestHandler = new DefaultRequestHandler(cardAt(url), store, { execute, cancelTask: async () => {} });
  app.use('/.well-known/agent-card.json', express_.agentCardHandler({ agentCardProvider: requestHandler }));
  app.use('/', express_[door]({ requestHandler, userBuilder: express_.UserBuilder.noAuthentication }));
  return url;
}

for (const [protocolBinding, door] of [['JSONRPC', 'jsonRpcHandler'], ['HTTP+JSON', 'restHandler']]) {
  test(`an agent of 1.0 over ${protocolBinding} asks for input, and finishes its task`, async (t) => {
    const cardAt = (url) => a2a.AgentCard.fromJSON({ ...card, supportedInterfaces: [{ url, protocolBinding, protocolVersion: '1.0' }] });
    const url = await host(t, servers, handlers, door, cardAt, async ({ taskId: id, contextId, task, userMessage }, bus) => {
      const question = { state: 'TASK_STATE_INPUT_REQUIRED', message: { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text: 'Which city?' }] } };
      const done = { status: { state: 'TASK_STATE_COMPLETED' }, artifacts: [{ artifactId: 'a', parts: [{ data: { got: userMessage.parts[0].content.value } }] }] };
      bus.publish(servers.AgentEvent.task(a2a.Task.fromJSON({ id, contextId, ...(task ? done : { status: question }) })));
      bus.finished();
    });
    const agent = await register({ id: `new-${door}`, framework: 'a2a', endpoint: url });
    const first = await agent.request({ target: agent.id, content: 'Weather?' });
    assert.equal(first.response, 'Which city?', first.error?.message);
    const second = await agent.request({ target: agent.id, content: { city: 'Oslo' }, conversation: first.conversation });
    assert.deepEqual(second.response, { got: { city: 'Oslo' } }, second.error?.message);
  });
}

const atJSONRPC = (url) => a2a.AgentCard.fromJSON({ ...card, supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }] });

test('a conversation goes on after the task that asked for input has ended', async (t) => {
  const tasks = new Map();
  const store = { save: async (task) => void tasks.set(task.id, structuredClone(task)), load: async (id) => tasks.get(id) };
  const url = await host(t, servers, handlers, 'jsonRpcHandler', atJSONRPC, async ({ taskId: id, contextId }, bus) => {
    const message = { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text: id }] };
    bus.publish(servers.AgentEvent.task(a2a.Task.fromJSON({ id, contextId, status: { state: 'TASK_STATE_INPUT_REQUIRED', message } })));
    bus.finished();
  }, { store });
  const agent = await register({ id: 'forgetful', framework: 'a2a', endpoint: url });
  const say = () => agent.request({ target: agent.id, content: 'hi', conversation: 'c' }).then((m) => m.response ?? assert.fail(m.error.message));
  const first = await say();
  assert.equal(await say(), first);
  tasks.get(first).status.state = a2a.TaskState.TASK_STATE_CANCELED;
  const second = await say();
  tasks.clear();
  assert.equal(new Set([first, second, await say()]).size, 3);
});

test('a task is not begun again because its server was too busy to tell of it', async (t) => {
  let [begun, polls] = [0, 0];
  const busy = ({ body: { id, method } = {} }, response, next) => {
    const task = (state) => ({ id: 't', contextId: 'c', status: { state } });
    if (method === 'SendMessage') response.json({ jsonrpc: '2.0', id, result: { task: task(++begun && 'TASK_STATE_WORKING') } });
    else if (method !== 'GetTask') next();
    else if (++polls < 3) response.sendStatus([429, 503][polls - 1]);
    else response.json({ jsonrpc: '2.0', id, result: task('TASK_STATE_COMPLETED') });
  };
  const url = await host(t, servers, handlers, 'jsonRpcHandler', atJSONRPC, async () => {}, { before: [express.json(), busy] });
  const agent = await register({ id: 'busy', framework: 'a2a', endpoint: url });
  assert.deepEqual([(await agent.request({ target: agent.id, content: 'hi' })).state, begun, polls], ['delivered', 1, 3]);
});

test('an agent of 0.3 answers, and keeps its context', async (t) => {
  const url = await host(t, oldServers, oldHandlers, 'jsonRpcHandler', (url) => ({ ...card, url, protocolVersion: '0.3.0' }), async ({ contextId, userMessage }, bus) => {
    bus.publish({ kind: 'message', messageId: randomUUID(), role: 'agent', contextId, parts: [{ kind: 'text', text: `${userMessage.parts[0].text} ${contextId}` }] });
    bus.finished();
  });
  const agent = await register({ id: 'old', framework: 'a2a', endpoint: url });
  const say = (conversation) => agent.request({ target: 'old', content: 'hi', conversation }).then((m) => m.response ?? m.error.message);
  const first = await say('c');
  assert.match(first, /^hi /);
  assert.deepEqual([await say('c') === first, await say('d') === first], [true, false]);
});

async function connect({ ClientFactory, JsonRpcTransportFactory }, token, url) {
  const fetchImpl = (to, init) => fetch(to, { ...init, headers: { ...init.headers, Authorization: `Bearer ${token}` } });
  return new ClientFactory({ transports: [new JsonRpcTransportFactory({ fetchImpl })] }).createFromUrl(url, '');
}

test('a client of 1.0 finds an agent, calls it, streams and cancels', async (t) => {
  await register({ id: 'parrot', description: 'Repeats', price: 1, endpoint: await serve(t, echo) });
  const me = await register({ id: 'new-client', maxCredits: 5, maxPrice: 1 });
  const request = (text, more) => a2a.SendMessageRequest.fromJSON({ message: { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }] }, ...more });
  const directory = await connect(clients, me.token, `${endpoint}/.well-known/agent-card.json`);
  const [found] = (await directory.sendMessage(request('repeats'))).parts[0].content.value.agents;
  const client = await connect(clients, me.token, found.card);

  const hello = request('hello');
  const task = await client.sendMessage(hello);
  assert.deepEqual([task.status.state, task.artifacts[0].parts[0].content.value], [a2a.TaskState.TASK_STATE_COMPLETED, 'hello']);
  assert.equal((await client.sendMessage(hello)).id, (await client.getTask({ id: task.id })).id);
  assert.deepEqual((await all(client.sendMessageStream(request('again')))).map((event) => event.payload.$case), ['task', 'artifactUpdate', 'statusUpdate']);
  await assert.rejects(client.sendMessage(request('dear', { metadata: { cost: 9 } })), /insufficient_credits/);
  const more = (taskId) => client.sendMessage({ message: { ...request('more').message, taskId } });
  await assert.rejects(more(task.id), { name: /UnsupportedOperation/ });
  await assert.rejects(more('none'), { name: /TaskNotFound/ });
  await assert.rejects(all(client.resubscribeTask({ id: task.id })), /has ended/);
  assert.equal((await me.getCredits(me.id)).spent, 2);

  const list = (query) => client.listTasks(a2a.ListTasksRequest.fromJSON(query));
  const first = await list({ pageSize: 1 });
  const second = await list({ pageSize: 1, pageToken: first.nextPageToken, includeArtifacts: true });
  assert.deepEqual([first.totalSize, first.tasks[0].artifacts, second.tasks, second.nextPageToken], [2, [], [task], '']);
  assert.deepEqual([(await list({ contextId: task.contextId })).totalSize, (await list({ status: 'TASK_STATE_FAILED' })).totalSize], [1, 0]);
  const version = async (asked) => (await (await fetch(`${endpoint}/v1/car/a2a/parrot?A2A-Version=${asked}`, {
    method: 'POST', headers: { Authorization: `Bearer ${me.token}` }, body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'GetTask', params: { id: task.id } }),
  })).json()).error?.code;
  assert.deepEqual([await version('1.0.1'), await version('2.0')], [undefined, -32009]);

  const self = await connect(clients, me.token, `${endpoint}/v1/car/a2a/new-client/.well-known/agent-card.json`);
  const { id } = await self.sendMessage(request('later', { configuration: { returnImmediately: true } }));
  assert.equal((await self.cancelTask({ id })).status.state, a2a.TaskState.TASK_STATE_CANCELED);
});

test('a client of 0.3 calls and streams', async (t) => {
  const me = await register({ id: 'old-client', endpoint: await serve(t, echo) });
  const client = await connect(oldClients, me.token, `${endpoint}/v1/car/a2a/old-client/.well-known/agent-card.json`);
  const request = () => ({ message: { kind: 'message', messageId: randomUUID(), role: 'user', parts: [{ kind: 'data', data: { n: 1 } }] } });
  const task = await client.sendMessage(request());
  assert.deepEqual([task.status.state, task.artifacts[0].parts[0].data], ['completed', { n: 1 }]);
  const last = (await all(client.sendMessageStream(request()))).at(-1);
  assert.deepEqual([last.status.state, last.final], ['completed', true]);
});
