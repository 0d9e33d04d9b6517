import { castVote } from './approvals.js';
import { CARError, Connection, newKey, sleep, type Call, type CAROptions } from './connection.js';
import type {
  Ack, Admission, Agent, Approval, Audit, CallOptions, Credits, Draft, HistoryQuery, Identity, Message, Profile, Queue, Registration, Search,
  SendOptions, Settings, Signer,
} from './shapes.js';

/** Within the idle time that proxies commonly allow. */
const waitMs = 25_000;

const agentPath = (id: string): string => `/agents/${encodeURIComponent(id)}`;
const messagePath = (id: string): string => `/messages/${encodeURIComponent(id)}`;
const isFinal = (message: Message): boolean => message.state === 'delivered' || message.state === 'failed';

/** Calls a cross-agent router. After `registerAgent` it sends as that agent, and still manages as the admin. */
export class CARClient {
  readonly #options: CAROptions;
  readonly #connection: Connection;
  #token?: string;
  #registered?: { id: string; token: string };

  constructor(options: CAROptions = {}) {
    this.#options = options;
    this.#connection = new Connection(options, '/v1/car');
    this.#token = options.authToken;
  }

  /** Returns a client of the same router with another token. */
  as(authToken: string): CARClient {
    return new CARClient({ ...this.#options, authToken });
  }

  #manage<T>(call: Call): Promise<T> {
    return this.#connection.call<T>({ ...call, token: this.#token });
  }

  #act<T>(call: Call): Promise<T> {
    return this.#connection.call<T>({ ...call, token: this.#registered?.token ?? this.#token });
  }

  #pages<T>(path: string, list: string, query: object): AsyncGenerator<T> {
    return this.#connection.pages({ method: 'GET', path, query, token: this.#token }, list);
  }

  /** Needs the admin's token. It is not repeated, since the agent's token is shown only once; if that is lost, rotate it. */
  async registerAgent(registration: Registration): Promise<Admission> {
    const admission = await this.#manage<Admission>({ method: 'POST', path: '/agents', body: registration, once: true });
    this.#registered = { id: admission.id, token: admission.token };
    return admission;
  }

  getAgent(id: string): Promise<Agent> {
    return this.#manage({ method: 'GET', path: agentPath(id) });
  }

  findAgents(search: Search = {}): AsyncGenerator<Agent> {
    return this.#pages('/agents', 'agents', search);
  }

  /** Changes the fields that are given. */
  updateAgent(id: string, fields: Profile & Settings): Promise<Agent> {
    return this.#manage({ method: 'PATCH', path: agentPath(id), body: fields });
  }

  /** Ends an agent, its credits, and the messages that wait to or from it. */
  async removeAgent(id: string): Promise<void> {
    await this.#manage({ method: 'DELETE', path: agentPath(id), once: true });
  }

  /** Replaces an agent's token and signing secret. If the token was this client's, it goes on with the new one. */
  async rotateToken(id: string): Promise<Admission> {
    const admission = await this.#manage<Admission>({ method: 'POST', path: `${agentPath(id)}/token`, once: true });
    if (this.#registered?.id === id) this.#registered.token = admission.token;
    if (this.#token?.startsWith('car_')) this.#token = admission.token;
    return admission;
  }

  getCredits(id: string): Promise<Credits> {
    return this.#manage({ method: 'GET', path: `${agentPath(id)}/credits` });
  }

  /** Needs the admin's token. A negative amount takes available credits back. */
  grantCredits(id: string, amount: number, options: SendOptions = {}): Promise<Credits> {
    return this.#manage({ method: 'POST', path: `${agentPath(id)}/credits`, body: { amount }, key: options.idempotencyKey ?? newKey(), signal: options.signal });
  }

  whoAmI(): Promise<Identity> {
    return this.#manage({ method: 'GET', path: '/me' });
  }

  /** Your own, or for the admin the 200 longest. */
  async queues(): Promise<Queue[]> {
    return (await this.#manage<{ queues: Queue[] }>({ method: 'GET', path: '/queues' })).queues;
  }

  /** Needs the admin's token. An agent finds its own with `history`. */
  deadLetters(): AsyncGenerator<Message> {
    return this.#pages('/dead-letters', 'messages', {});
  }

  audit(): Promise<Audit> {
    return this.#manage({ method: 'GET', path: '/audit' });
  }

  #send<Response>(draft: Draft, options: SendOptions, wait?: number): Promise<Message<Response>> {
    return this.#act({ method: 'POST', path: '/messages', body: draft, key: options.idempotencyKey ?? newKey(), waitMs: wait, signal: options.signal });
  }

  /** Resolves once the message is on the router's disk. However often it is repeated, it is one message and one charge. */
  sendMessage(draft: Draft, options: SendOptions = {}): Promise<Message> {
    return this.#send(draft, options);
  }

  /** Sends a message, and resolves once it is delivered or has failed. */
  async request<Response = unknown>(draft: Draft, options: SendOptions = {}): Promise<Message<Response>> {
    const message = await this.#send<Response>(draft, options, waitMs);
    return isFinal(message) ? message : this.waitForReply(message.id, options);
  }

  getMessage<Response = unknown>(id: string): Promise<Message<Response>> {
    return this.#manage({ method: 'GET', path: messagePath(id) });
  }

  /** Resolves once a message is delivered or has failed. */
  async waitForReply<Response = unknown>(id: string, { signal }: CallOptions = {}): Promise<Message<Response>> {
    for (;;) {
      const message = await this.#manage<Message<Response>>({ method: 'GET', path: messagePath(id), waitMs, signal });
      if (isFinal(message)) return message;
    }
  }

  cancelMessage(id: string): Promise<Message> {
    return this.#manage({ method: 'POST', path: `${messagePath(id)}/cancel` });
  }

  /** Queues a failed message again, for its cost. */
  replayMessage(id: string): Promise<Message> {
    return this.#manage({ method: 'POST', path: `${messagePath(id)}/replay`, once: true });
  }

  history(agent: string, query: HistoryQuery = {}): AsyncGenerator<Message> {
    return this.#pages(`${agentPath(agent)}/messages`, 'messages', query);
  }

  /** Yields the messages of an agent that has no endpoint, until the signal aborts. Each comes again unless it is acknowledged. */
  async *inbox({ signal }: CallOptions = {}): AsyncGenerator<Message> {
    while (!signal?.aborted) {
      try {
        // One at a time, so that none waits out its timeout behind another.
        yield* (await this.#act<{ messages: Message[] }>({ method: 'POST', path: '/inbox', query: { limit: 1 }, waitMs, signal })).messages;
      } catch (error) {
        if (signal?.aborted) return;
        if (!(error instanceof CARError) || (error.status > 0 && error.status < 500)) throw error;
        await sleep(1000, signal);
      }
    }
  }

  async ack(id: string, ack: Ack = {}): Promise<void> {
    await this.#act({ method: 'POST', path: `${messagePath(id)}/ack`, body: ack });
  }

  /** Needs the admin's token. The text is YAML, and an empty one lets every message pass. */
  setPolicy(agent: string, policy: string): Promise<Agent> {
    return this.#manage({ method: 'PUT', path: `${agentPath(agent)}/policy`, body: { policy } });
  }

  /** Returns a client that, for an hour, can see and vote on the messages that wait for this person. */
  async signIn(person: Signer): Promise<CARClient> {
    return this.as(await this.visitToken(person));
  }

  /** Returns the token that `signIn` uses. */
  async visitToken(person: Signer): Promise<string> {
    const expiry = Math.floor(Date.now() / 1000) + 3600;
    const types = {
      EIP712Domain: [{ name: 'name', type: 'string' }, { name: 'version', type: 'string' }],
      RouterVisit: [{ name: 'router', type: 'string' }, { name: 'expiry', type: 'uint64' }],
    };
    const message = { router: this.#connection.endpoint, expiry };
    return `wallet_${String(expiry)}.${await person.signTypedData({ domain: { name: 'Autonome', version: '1' }, types, primaryType: 'RouterVisit', message })}`;
  }

  listApprovals(): AsyncGenerator<Approval> {
    return this.#pages('/approvals', 'approvals', {});
  }

  getApproval(id: string): Promise<Approval> {
    return this.#manage({ method: 'GET', path: `/approvals/${encodeURIComponent(id)}` });
  }

  async #vote(held: Approval, approve: boolean, person: Signer): Promise<Approval> {
    return this.#manage({ method: 'POST', path: `/approvals/${encodeURIComponent(held.id)}/votes`, body: await castVote(held, approve, person, 'MessageVote') });
  }

  /** Signs the ballot of what you were shown. */
  approve(held: Approval, person: Signer): Promise<Approval> {
    return this.#vote(held, true, person);
  }

  reject(held: Approval, person: Signer): Promise<Approval> {
    return this.#vote(held, false, person);
  }
}
