import { Connection, sleep, type CAROptions } from './connection.js';
import type {
  AgentDetail, AgentQuery, Evidence, Latencies, Operator, Overview, Period, PulseAgent, PulseEvent, Round, RoundDetail, Span, Uptime,
} from './pulse-shapes.js';
import type { CallOptions, Hex } from './shapes.js';

export interface PulseOptions extends Omit<CAROptions, 'authToken'> {
  /** The aggregator's URL; http://127.0.0.1:7600. */
  endpoint?: string;
}

/** An aggregator sends something at least twice in this time. */
const silenceMs = 45_000;

/** Reads Pulse from an aggregator, on its word. Where money depends on a status, read the contract. */
export class PulseClient {
  readonly #connection: Connection;

  constructor(options: PulseOptions = {}) {
    this.#connection = new Connection({ ...options, endpoint: options.endpoint ?? 'http://127.0.0.1:7600' }, '/v1');
  }

  #get<T>(path: string, query?: object): Promise<T> {
    return this.#connection.call({ method: 'GET', path, query });
  }

  /** Returns the address of a path under /v1, such as an export or a badge. */
  url(path: string, query?: object): string {
    return this.#connection.url(path, query).href;
  }

  overview(): Promise<Overview> {
    return this.#get('/overview');
  }

  agents(query: AgentQuery = {}): AsyncGenerator<PulseAgent> {
    return this.#connection.pages({ method: 'GET', path: '/agents', query: { limit: 1000, ...query } }, 'agents');
  }

  /** Gives one page, after `cursor` matches. */
  agentPage(query: AgentQuery & { cursor?: number }): Promise<{ agents: PulseAgent[]; total: number }> {
    return this.#get('/agents', query);
  }

  agent(id: number): Promise<AgentDetail> {
    return this.#get(`/agents/${String(id)}`);
  }

  uptime(id: number): Promise<Uptime> {
    return this.#get(`/agents/${String(id)}/uptime`);
  }

  latency(id: number, period: Period = '24h'): Promise<Latencies> {
    return this.#get(`/agents/${String(id)}/latency`, { period });
  }

  /** Yields the newest first. */
  history(id: number, query: { incidents?: boolean; limit?: number } = {}): AsyncGenerator<Span> {
    return this.#connection.pages({ method: 'GET', path: `/agents/${String(id)}/history`, query }, 'spans');
  }

  evidence(id: number, query: { round?: number; operator?: Hex } = {}): Promise<Evidence> {
    return this.#get(`/agents/${String(id)}/evidence`, query);
  }

  async operators(): Promise<Operator[]> {
    return (await this.#get<{ operators: Operator[] }>('/operators')).operators;
  }

  /** Yields the newest first. */
  rounds(query: { limit?: number } = {}): AsyncGenerator<Round> {
    return this.#connection.pages({ method: 'GET', path: '/rounds', query }, 'rounds');
  }

  round(number: number): Promise<RoundDetail> {
    return this.#get(`/rounds/${String(number)}`);
  }

  /** Yields until the signal aborts, and connects again whenever it must. */
  async *events({ signal }: CallOptions = {}): AsyncGenerator<PulseEvent> {
    for (let failures = 0; !signal?.aborted; failures++) {
      try {
        for await (const event of this.#stream(signal)) {
          failures = 0;
          yield event;
        }
      } catch {
        // It is told as an event.
      }
      if (signal?.aborted) return;
      yield { type: 'disconnected' };
      await sleep(Math.min(10_000, 500 * 2 ** failures) * (0.5 + Math.random()), signal);
    }
  }

  async *#stream(signal?: AbortSignal): AsyncGenerator<PulseEvent> {
    const connection = new AbortController();
    const end = (): void => { connection.abort(); };
    let silence = setTimeout(end, silenceMs);
    try {
      const response = await fetch(this.url('/events'), { signal: signal ? AbortSignal.any([signal, connection.signal]) : connection.signal });
      const reader = response.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
      let rest = '';
      for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
        clearTimeout(silence);
        silence = setTimeout(end, silenceMs);
        const frames = (rest + chunk.value).split('\n\n');
        rest = frames.pop() ?? '';
        for (const [, type, data] of frames.map((frame) => /^event: (\w+)\ndata: (.*)$/s.exec(frame) ?? [])) {
          if (data) yield { type, data: JSON.parse(data) as unknown } as PulseEvent;
        }
      }
    } finally {
      clearTimeout(silence);
      end();
    }
  }
}
