import { parseJSON, stringifyJSON } from './json.js';

export interface CAROptions {
  /** The router's URL; http://127.0.0.1:7800. */
  endpoint?: string;
  /** The milliseconds for one request; 30,000. */
  defaultTimeout?: number;
  /** How often a request is repeated, where that does no harm; 3. */
  maxRetries?: number;
  /** The milliseconds before the first repeat, and doubled for each further one; 500. */
  retryDelay?: number;
  /** An agent's token, or the admin's. */
  authToken?: string;
}

/** A refusal, or with status 0 a request that got no reply. */
export class CARError extends Error {
  override readonly name = 'CARError';
  /** When the router asks to be tried again, in milliseconds. */
  retryAfter?: number;
  /** That of the request. If it got no reply, sending with this key again is safe. */
  idempotencyKey?: string;

  constructor(message: string, readonly status: number, readonly code: string, options?: ErrorOptions) {
    super(message, options);
  }
}

export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  token?: string;
  query?: object;
  body?: unknown;
  key?: string;
  /** A repeat could do it twice. */
  once?: boolean;
  /** How long the router may hold it. */
  waitMs?: number;
  signal?: AbortSignal;
}

interface Problem {
  code?: string;
  detail?: string;
  errors?: { location?: string; message?: string }[];
}

/** Keys that rise with time are the cheapest for a router to keep. */
export function newKey(): string {
  const random = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0'));
  return Date.now().toString(16).padStart(12, '0') + random.join('');
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', end);
  });
}

/** Makes requests under some path of a node, and repeats those that fail. */
export class Connection {
  readonly endpoint: string;
  readonly #base: string;
  readonly #timeout: number;
  readonly #retries: number;
  readonly #delay: number;

  constructor(options: CAROptions, prefix: string) {
    this.endpoint = new URL(options.endpoint ?? 'http://127.0.0.1:7800').href.replace(/\/+$/, '');
    this.#base = this.endpoint + prefix;
    this.#timeout = options.defaultTimeout ?? 30_000;
    this.#retries = options.maxRetries ?? 3;
    this.#delay = options.retryDelay ?? 500;
  }

  async call<T>(call: Call): Promise<T> {
    const body = call.body === undefined ? undefined : stringifyJSON(call.body);
    for (let attempt = 0; ; attempt++) {
      call.signal?.throwIfAborted();
      const result = await this.#attempt<T>(call, body);
      if (!(result instanceof CARError)) return result;
      call.signal?.throwIfAborted();
      const pause = Math.max(this.#delay * 2 ** attempt, result.retryAfter ?? 0);
      const repeatable = result.status === 429 || (!call.once && (result.status === 0 || result.status >= 500));
      result.idempotencyKey = call.key;
      if (!repeatable || attempt >= this.#retries || (result.retryAfter ?? 0) > this.#timeout) throw result;
      await sleep(pause, call.signal);
    }
  }

  /** Yields the items of a list in each page. */
  async *pages<T>(call: Call, list: string): AsyncGenerator<T> {
    let cursor: string | undefined;
    do {
      const page: Record<string, T[]> & { next?: string } = await this.call({ ...call, query: { ...call.query, cursor } });
      yield* page[list] ?? [];
      cursor = page.next;
    } while (cursor);
  }

  url(path: string, query: object = {}): URL {
    const url = new URL(this.#base + path);
    for (const [name, value] of Object.entries<string | number | boolean | undefined>({ ...query })) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url;
  }

  async #attempt<T>(call: Call, body?: string): Promise<T | CARError> {
    const url = this.url(call.path, { ...call.query, waitMs: call.waitMs });
    const headers = new Headers(body === undefined ? {} : { 'Content-Type': 'application/json' });
    if (call.token) headers.set('Authorization', `Bearer ${call.token.trim()}`);
    if (call.key) headers.set('Idempotency-Key', call.key);
    const timeout = AbortSignal.timeout(this.#timeout + (call.waitMs ?? 0));
    try {
      const response = await fetch(url, { method: call.method, headers, body, signal: call.signal ? AbortSignal.any([timeout, call.signal]) : timeout });
      if (response.ok) return parseJSON(await response.text()) as T;
      const problem = (await response.json().catch(() => ({}))) as Problem; // a proxy's is no JSON
      const details = (problem.errors ?? []).map((e) => `; ${e.location ?? ''}: ${e.message ?? ''}`).join('');
      const error = new CARError((problem.detail ?? `HTTP ${String(response.status)}`) + details, response.status, problem.code ?? (response.status < 500 ? 'invalid' : 'unavailable'));
      error.retryAfter = Number(response.headers.get('Retry-After')) * 1000 || undefined;
      return error;
    } catch (cause) {
      return new CARError(`no reply from ${url.origin}`, 0, timeout.aborted ? 'timeout' : 'unreachable', { cause });
    }
  }
}
