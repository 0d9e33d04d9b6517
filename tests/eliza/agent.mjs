// ElizaOS's own server with one agent. Only the language model is a stand-in, which always says the same.
import { AgentServer } from '@elizaos/server';

const say = async () => '<response><thought>Greet.</thought><actions>REPLY</actions><providers></providers><text>Hello from Eliza</text></response>';
const model = { name: 'stand-in', description: 'A fixed answer', models: { TEXT_LARGE: say, TEXT_SMALL: say, TEXT_EMBEDDING: async () => Array(384).fill(0.1) } };

await new AgentServer().start({
  port: Number(new URL(`http://${process.argv[2]}`).port),
  dataDir: `${process.cwd()}/eliza-data`,
  agents: [{ character: { name: 'Eliza', bio: ['Greets.'], plugins: ['@elizaos/plugin-sql'] }, plugins: [model] }],
});
