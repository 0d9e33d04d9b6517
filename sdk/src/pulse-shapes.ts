// What an aggregator gives. Times are in Unix seconds, and shares run from 0 to 1.
import type { Hex, Status } from './shapes.js';

export interface PulseAgent {
  id: number;
  name: string;
  status: Status;
  since: number;
  updated_at: number;
  attested: boolean;
  /** The attestation is of simulated hardware, and proves nothing. */
  simulated?: boolean;
  owner: Hex;
  version: number;
  probe: string;
  paid_until?: number;
  /** Why it is not up, or not attested. */
  reason?: string;
  day?: Figure;
}

export interface AgentDetail extends PulseAgent {
  enclave?: { key: Hex; measurement: Hex; since: number; expiry: number };
  receipts?: { size: number; root: Hex };
  /** The round of the votes. */
  round?: number;
  votes: { operators: Hex[]; share: number; document: StatusDocument }[];
  silent: Hex[];
}

export type Verdict = 'up' | 'down' | 'abstain';

export interface StatusDocument {
  agent: number;
  version: number;
  name: string;
  status: string;
  running_time: string;
  container_statuses: { container_name: string; restart_count: number }[];
  reason: string;
  verdict: Verdict;
  attestation?: { verdict: Verdict; reason: string; tcb_status?: string; simulated?: boolean };
}

/** Save it whole for `autonome verify`. */
export interface Evidence {
  document: StatusDocument;
  operator: Hex;
  signature: Hex;
  report: { round: number };
}

export interface AgentQuery {
  /** Words, of which each is a part of the name, the id, or the start of the owner's address. */
  q?: string;
  status?: Status | 'attested' | 'incident';
  sort?: `${'' | '-'}${'id' | 'name' | 'status' | 'since' | 'uptime'}`;
  /** Adds each one's last 24 hours. */
  day?: boolean;
  limit?: number;
}

export type Period = '1h' | '24h' | '7d' | '30d' | '90d';

/** The seconds of a period with each status. */
export interface Figure {
  period: Period;
  from: number;
  to: number;
  up: number;
  down: number;
  unknown: number;
  /** up / (up + down) */
  uptime: number | null;
  bars: { from: number; step: number; seconds: [unknown: number, up: number, down: number][] };
}

export interface Uptime {
  /** At which `autonome uptime --block` gives the same. */
  block: number;
  periods: Figure[];
}

export interface Span {
  status: Status;
  from: number;
  to: number;
  transaction?: Hex;
  round?: number;
  reason?: string;
}

export interface Latencies {
  times: number[];
  milliseconds: (number | null)[];
}

export interface Overview {
  network: {
    chain_id: number; pulse: Hex; approvals: Hex; round_seconds: number; max_age_seconds: number; simulated: boolean; explorer?: string; routers: string[];
  };
  now: number;
  block: number;
  /** The aggregator cannot read the chain at present. */
  behind: boolean;
  /** The last report is within the maximum age. */
  live: boolean;
  up: number;
  down: number;
  unknown: number;
  attested: number;
  report?: { round: number; observed_at: number; share: number };
  incidents: PulseAgent[];
  incident_count: number;
}

/** Counts are of the last 30 days, and amounts are decimal text. */
export interface Operator {
  address: Hex;
  stake: string;
  key: Hex;
  share: number;
  signing: boolean;
  reports: number;
  observed: number;
  confirmed: number;
  agreed: number;
  disagreed: number;
  abstained: number;
  earned?: string;
  slashes: { operator: Hex; round: number; transaction: Hex }[];
}

export interface Round {
  round: number;
  began_at: number;
  outcome: 'landed' | 'confirmed' | 'quiet' | 'missed' | 'standby' | 'failed';
  reason?: string;
  led: boolean;
  digest?: Hex;
  share: number;
  changes: number;
  gas_used?: number;
  transactions: Hex[];
}

export interface RoundDetail extends Round {
  operators: { address: Hex; share: number; observed: boolean; confirmed: boolean }[];
  /** The first 20. */
  changed: { agent: number; name: string; status: Status }[];
}

export type PulseEvent =
  | { type: 'overview'; data: Overview }
  /** `agents` has the first 100 of `count`. */
  | { type: 'changes'; data: { count: number; agents: PulseAgent[] } }
  /** Changes are missed until the next overview. */
  | { type: 'disconnected' };
