// BenchmarkCommands runs this against a devnet. It prints each call's median time in milliseconds.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

import { CARClient, PulseClient } from '../dist/index.js';
import { all } from './rig.mjs';

const file = process.argv[2];
const network = JSON.parse(readFileSync(file));
const pulse = new PulseClient({ endpoint: network.api_url });
const car = new CARClient({ endpoint: network.routers[0], authToken: readFileSync(resolve(dirname(file), network.dev_router_token), 'utf8') });
const { round } = await pulse.rounds().next().then(({ value }) => value);
await car.registerAgent({ id: 'timed', maxCredits: 1000, maxPrice: 1 });
const { id } = await car.request({ target: 'pricing', content: 'x' });

const calls = {
  overview: () => pulse.overview(),
  agents: () => all(pulse.agents()),
  agent: () => pulse.agent(1),
  uptime: () => pulse.uptime(1),
  latency: () => pulse.latency(1),
  history: () => all(pulse.history(1)),
  evidence: () => pulse.evidence(1),
  operators: () => pulse.operators(),
  round: () => pulse.round(round),
  findAgents: () => all(car.findAgents({ q: 'pricing' })),
  grantCredits: () => car.grantCredits('timed', 1),
  sendMessage: () => car.sendMessage({ target: 'pricing', content: 'x' }),
  request: () => car.request({ target: 'pricing', content: 'x' }),
  getMessage: () => car.getMessage(id),
  messages: () => all(car.history('timed')),
};
const figures = {};
for (const [name, call] of Object.entries(calls)) {
  const times = [];
  while (times.length < 21) {
    const began = performance.now();
    await call();
    times.push(performance.now() - began);
  }
  figures[`${name}-ms`] = times.sort((a, b) => a - b)[10];
}
console.log(JSON.stringify(figures));
