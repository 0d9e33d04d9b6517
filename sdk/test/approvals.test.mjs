import assert from 'node:assert/strict';
import test from 'node:test';

import { concat, pad, toHex } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';

import { ApprovalClient, CARClient, withApproval } from '../dist/index.js';
import { all, echo, endpoint, register, serve } from './rig.mjs';

const { aggregator, agentKey, personKey, ...network } = JSON.parse(process.env.NETWORK);
const [agent, person] = [agentKey, personKey].map((key) => privateKeyToAccount(key));

test('a wallet approves a held message', async (t) => {
  const sender = await register({ id: 'careful', endpoint: await serve(t, echo) });
  await sender.setPolicy('careful', `modules: [humans: {need: 1, of: [${person.address}]}]`);
  const sent = await Promise.all(['one', 'two'].map((content) => sender.sendMessage({ target: 'careful', content })));
  const visitor = await new CARClient({ endpoint }).signIn(person);
  for (const held of await all(visitor.listApprovals())) await visitor[held.message.content === 'one' ? 'approve' : 'reject'](held, person);
  const ends = await Promise.all(sent.map(({ id }) => sender.waitForReply(id)));
  assert.deepEqual(ends.map((m) => m.response ?? m.error.code), ['one', 'denied']);
  assert.equal((await visitor.getApproval(sent[0].id)).decision, 'allow');
});

test('the quorum approves a transaction once a wallet has', async () => {
  const client = new ApprovalClient({ endpoint: aggregator, ...network });
  const draft = { agent: 1, account: person.address, to: person.address, value: 2n ** 200n, data: '0x1234', executor: agent.address };
  await assert.rejects(client.request(draft, person), { status: 403 });
  const [first, second] = [await client.request(draft, agent), await client.request(draft, agent)];
  assert.deepEqual((await all(client.list({ pending: true }))).map(({ id }) => id), [second.id, first.id]);
  assert.equal((await client.reject(second, person)).decision, 'deny');
  const { approval } = await client.approve(await client.show(first.id), person);
  assert.equal(withApproval('0x01', approval), concat(['0x01', approval, pad(toHex(approval.length / 2 - 1))]));
  await assert.rejects(client.approve({ ...first, ballots: { approve: client.prepare(draft) } }, person), /no ballot/);
});
