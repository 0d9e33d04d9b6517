// What a router takes and gives. Its /openapi.json has each field's limits.

/** What every agent may know of another. */
export interface Profile {
  name?: string;
  type?: string;
  description?: string;
  /** a2a, mcp, elizaos and openai each have an adapter. Any other gets plain HTTP. */
  framework?: string;
  apis?: string[];
  skills?: string[];
  metadata?: unknown;
  /** The least that a message to it must cost. */
  price?: number;
}

/** What only the agent and the admin know. */
export interface Settings {
  /** Without one, the agent pulls its messages. */
  endpoint?: string;
  /** The endpoint's API key. It is never shown, and a new endpoint drops it. */
  credential?: string;
  model?: string;
  tool?: string;
  elizaAgent?: string;
  concurrency?: number;
  timeoutMs?: number;
  maxRetries?: number;
  retryDelayMs?: number;
  /** The most that it pays for a message that names no cost. */
  maxPrice?: number;
  rateLimitWindowMs?: number;
  maxRequestsPerWindow?: number;
}

export interface Registration extends Profile, Settings {
  id: string;
  /** The opening balance. */
  maxCredits?: number;
  /** The id of the same agent in Pulse. */
  pulseAgent?: number;
}

export type Status = 'up' | 'down' | 'unknown';

export interface Agent extends Profile, Settings {
  id: string;
  adapter: 'http' | 'pull' | 'a2a' | 'mcp' | 'elizaos' | 'openai';
  pulse?: { agent: number; owner: string; status: Status; attested: boolean; simulated?: boolean };
  policy?: string;
  /** In the directory, for itself and the admin. */
  credits?: Credits;
  createdAt: string;
}

/** An agent and its secrets, which are shown only this once. */
export interface Admission extends Agent {
  token: string;
  /** With which its endpoint checks a message, as Standard Webhooks describes. */
  signingSecret: string;
}

export interface Search {
  /** Words that must all be in its id, name, description or skills. */
  q?: string;
  framework?: string;
  type?: string;
  skill?: string;
  api?: string;
  /** How many to fetch at a time. */
  limit?: number;
}

export interface Credits {
  available: number;
  reserved: number;
  spent: number;
}

/** Whose a token is. */
export interface Identity {
  admin: boolean;
  agent?: string;
  wallet?: Hex;
  /** The URL that wallets sign for. */
  router: string;
}

export interface Queue {
  agent: string;
  waiting: number;
  delivering: number;
  /** Its own messages, which its policy holds. */
  held: number;
  pausedUntil?: string;
}

export interface Audit {
  balanced: boolean;
  agents: number;
  movements: number;
  problems: string[];
}

export interface Draft {
  target: string;
  content: unknown;
  type?: string;
  cost?: number;
  /** From -1000 to 1000. Higher goes first. */
  priority?: number;
  conversation?: string;
  ttlMs?: number;
  /** For the sender's policy. */
  receipt?: unknown;
  proof?: Hex;
  maxRetries?: number;
}

export interface Message<Response = unknown> {
  id: string;
  from: string;
  target: string;
  type: string;
  conversation: string;
  content: unknown;
  cost: number;
  priority: number;
  createdAt: string;
  state: 'held' | 'queued' | 'delivered' | 'failed';
  attempts: number;
  response?: Response;
  /** Why it failed, or why its last attempt did. */
  error?: { code: string; message: string };
  /** Those of its sender's policy. */
  decisions?: Ruling[];
  finishedAt?: string;
}

export interface HistoryQuery {
  conversation?: string;
  /** Only the dead letters that the agent sent. */
  dead?: boolean;
  order?: 'oldest' | 'newest';
  /** How many to fetch at a time. */
  limit?: number;
}

export interface Ack {
  response?: unknown;
  /** Fails the message. */
  error?: string;
  /** Fails only this attempt. */
  retry?: boolean;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface SendOptions extends CallOptions {
  /** Give your own to be safe across your crashes too. */
  idempotencyKey?: string;
}

export type Hex = `0x${string}`;

/** The argument of eth_signTypedData_v4. */
export interface TypedData {
  domain: { name: string; version: string; chainId?: number; verifyingContract?: Hex };
  types: Record<string, { name: string; type: string }[]>;
  primaryType: string;
  message: Record<string, unknown>;
}

/** A viem account is one. */
export interface Signer {
  signTypedData(data: TypedData): Promise<Hex>;
}

/** Amounts are decimal text. */
export interface Transaction extends Record<string, unknown> {
  agent: number;
  account: Hex;
  to: Hex;
  value: string;
  data: Hex;
  executor: Hex;
  nonce: string;
  deadline: number;
}

export interface Ruling {
  time: string;
  decision: 'allow' | 'pending' | 'deny';
  reasons: string[];
}

/** An action that was put to a policy, and the latest ruling on it. */
export interface Approval extends Ruling {
  id: string;
  summary: string;
  transaction?: Transaction;
  message?: { agent: string; target: string; type: string; cost: number; content: unknown; conversation: string; deadline: number };
  log: Ruling[];
  /** Who may vote, and who has. */
  humans: Hex[];
  voters: Hex[];
  votes?: { approve: boolean; signature: Hex }[];
  ballots?: { approve: TypedData; reject: TypedData };
  /** What the contract takes, once a transaction is allowed. */
  approval?: Hex;
  expiry?: number;
}
