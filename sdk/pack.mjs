// Adds to the package what it takes from the contracts: the Solidity that consumers import, and the ABIs.
import { cp, readFile, rm, writeFile } from 'node:fs/promises';

await rm('contracts', { recursive: true, force: true });
for (const source of ['Approved', 'interfaces/IAgentRegistry', 'interfaces/IApprovals', 'interfaces/IEnclaves', 'interfaces/IPulse']) {
  await cp(`../contracts/src/${source}.sol`, `contracts/${source}.sol`);
}

let code = '';
let types = '';
for (const name of ['AgentRegistry', 'Approvals', 'Enclaves', 'Pulse', 'Quorum', 'SafeGuard', 'ServiceManager', 'Slasher', 'Treasury', 'UptimeFeed', 'UptimeFeeds']) {
  const abi = JSON.stringify(JSON.parse(await readFile(`../contracts/artifacts/${name}.json`, 'utf8')).abi);
  const constant = `${name[0].toLowerCase()}${name.slice(1)}Abi`;
  code += `export const ${constant} = ${abi};\n`;
  // As a literal type, from which viem infers arguments and results.
  types += `export declare const ${constant}: readonly ${abi};\n`;
}
await writeFile('dist/abi.js', code);
await writeFile('dist/abi.d.ts', types);
