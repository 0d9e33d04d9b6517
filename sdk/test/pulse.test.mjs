import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import test from 'node:test';

import { PulseClient } from '../dist/index.js';
import { all, serve } from './rig.mjs';

const { aggregator } = JSON.parse(process.env.NETWORK);
const pulse = new PulseClient({ endpoint: aggregator });

test('every read gives what the network has', async () => {
  const [agent] = await all(pulse.agents({ status: 'up', limit: 1 }));
  assert.deepEqual([agent.name, (await pulse.agent(1)).status, (await pulse.overview()).up], ['agent-1', 'up', 1]);
  const spans = await all(pulse.history(1, { limit: 1 }));
  assert.deepEqual([spans[0].status, spans.at(-1).status], ['up', 'unknown']);
  assert.equal((await pulse.evidence(1, { round: spans[0].round })).document.verdict, 'up');
  assert.equal((await pulse.round(spans[0].round)).changed[0].name, 'agent-1');
  assert.ok((await all(pulse.rounds({ limit: 1 }))).some(({ round }) => round === spans[0].round));
  assert.equal((await pulse.uptime(1)).periods[0].uptime, 1);
  assert.equal((await pulse.operators())[0].share, 1);
  const { times, milliseconds } = await pulse.latency(1);
  assert.equal(times.length, milliseconds.length);
  await assert.rejects(pulse.agent(2), { status: 404 });
});

test('events go on after the connection is cut', async (t) => {
  let open;
  const proxy = await serve(t, async (request, response) => {
    const stream = Readable.fromWeb((await fetch(aggregator + request.url)).body);
    stream.pipe(open = response.on('close', () => stream.destroy()));
  });
  const seen = [];
  for await (const { type } of new PulseClient({ endpoint: proxy }).events()) {
    if (type !== 'changes' && type !== seen.at(-1)) seen.push(type);
    if (seen.length === 1) open.destroy();
    if (seen.length === 3) break;
  }
  assert.deepEqual(seen, ['overview', 'disconnected', 'overview']);
});
