import { Connection, type CAROptions } from './connection.js';
import type { Approval, Hex, Signer, Transaction, TypedData } from './shapes.js';

export interface ApprovalOptions extends Omit<CAROptions, 'authToken'> {
  /** The aggregator's URL. */
  endpoint: string;
  /** From the network file: `chain_id`, and `contracts.approvals`. */
  chainId: number;
  approvals: Hex;
}

export interface TransactionDraft {
  agent: number;
  /** The Safe, or the contract that inherits Approved. */
  account: Hex;
  to: Hex;
  value?: bigint;
  data?: Hex;
  /** The one address that can use the approval. */
  executor: Hex;
  nonce?: bigint;
  /** In Unix seconds; a day from now. */
  deadline?: number;
}

const transactionType = Object.entries({
  agent: 'uint32', account: 'address', to: 'address', value: 'uint256', data: 'bytes', executor: 'address', nonce: 'uint256', deadline: 'uint64',
}).map(([name, type]) => ({ name, type }));

/** Signs a ballot only if it is one, since a server could otherwise have a wallet sign anything. */
export async function castVote(approval: Approval, approve: boolean, signer: Signer, kind: string): Promise<{ approve: boolean; signature: Hex }> {
  const decision = approve ? 'approve' : 'reject';
  const ballot = approval.ballots?.[decision];
  if (ballot?.primaryType !== kind || ballot.domain.name !== 'Autonome' || ballot.message.decision !== decision) {
    throw new Error(`${approval.id} has no ballot to ${decision}; its decision is ${approval.decision}`);
  }
  return { approve, signature: await signer.signTypedData(ballot) };
}

/** Asks a network's operators to approve transactions, and votes on them. */
export class ApprovalClient {
  readonly #connection: Connection;
  readonly #domain: TypedData['domain'];
  // Nonces that are neighbours cost less gas.
  #nonce = BigInt(`0x${Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(16)).join('')}00`);

  constructor(options: ApprovalOptions) {
    this.#connection = new Connection(options, '/v1/approvals');
    this.#domain = { name: 'Autonome', version: '1', chainId: options.chainId, verifyingContract: options.approvals };
  }

  /** Fills a draft in. A receipt or a proof is bound to the EIP-712 hash of the result. */
  prepare(draft: TransactionDraft): TypedData & { message: Transaction } {
    const { value = 0n, data = '0x', nonce = this.#nonce++, deadline = Math.floor(Date.now() / 1000) + 86_400, ...rest } = draft;
    const message = { ...rest, value: value.toString(), data, nonce: nonce.toString(), deadline };
    return { domain: this.#domain, types: { Transaction: transactionType }, primaryType: 'Transaction', message };
  }

  /** Resolves with the quorum's ruling. Sending what `prepare` gave again has it looked at again, if it is pending or expired. */
  async request(what: TransactionDraft | ReturnType<ApprovalClient['prepare']>, agentKey: Signer, evidence: { receipt?: unknown; proof?: Hex } = {}): Promise<Approval> {
    const typed = 'message' in what ? what : this.prepare(what);
    const body = { transaction: typed.message, signature: await agentKey.signTypedData(typed), ...evidence };
    return this.#connection.call({ method: 'POST', path: '', body });
  }

  list(query: { agent?: number; pending?: boolean } = {}): AsyncGenerator<Approval> {
    return this.#connection.pages({ method: 'GET', path: '', query }, 'approvals');
  }

  show(id: string): Promise<Approval> {
    return this.#connection.call({ method: 'GET', path: `/${encodeURIComponent(id)}` });
  }

  async #vote(approval: Approval, approve: boolean, person: Signer): Promise<Approval> {
    const body = await castVote(approval, approve, person, 'TransactionVote');
    return this.#connection.call({ method: 'POST', path: `/${encodeURIComponent(approval.id)}/votes`, body });
  }

  /** Signs the ballot of what you were shown. */
  approve(approval: Approval, person: Signer): Promise<Approval> {
    return this.#vote(approval, true, person);
  }

  reject(approval: Approval, person: Signer): Promise<Approval> {
    return this.#vote(approval, false, person);
  }
}

/** Returns a Safe's signatures as its guard wants them. */
export function withApproval(signatures: Hex, approval: Hex): Hex {
  return `${signatures}${approval.slice(2)}${(approval.length / 2 - 1).toString(16).padStart(64, '0')}`;
}
