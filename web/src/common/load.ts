import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';

/** Rises whenever what is shown may have changed. */
export const Tick = createContext(0);

export interface Loading<T> {
  value?: T;
  error?: unknown;
  reload: () => void;
}

/** Loads for each key and tick. The last value stays until the next has come, and through a failure to refresh it. */
export function useLoad<T>(load: () => Promise<T>, key = '', live = true): Loading<T> {
  const tick = useContext(Tick);
  const [turn, setTurn] = useState(0);
  const [state, setState] = useState<{ value?: T; error?: unknown; key?: string }>({});
  const requests = useRef({ sent: 0, shown: 0 }).current;
  useEffect(() => {
    const number = ++requests.sent;
    const show = (next: (was: typeof state) => typeof state): void => {
      if (number < requests.shown) return;
      requests.shown = number;
      setState(next);
    };
    load().then(
      (value) => { show(() => ({ value, key })); },
      (error: unknown) => { show((was) => ({ value: was.key === key && !refused(error) ? was.value : undefined, error, key })); },
    );
  }, [key, live ? tick : 0, turn]);
  return { ...state, reload: (): void => { setTurn((n) => n + 1); } };
}

const refused = (error: unknown): boolean => [401, 403, 404].includes((error as { status?: number }).status ?? 0);

export interface Listing<T> extends Loading<T[]> {
  /** Is there if the list goes on. */
  more?: () => void;
}

/** Loads the start of a list. It is told how many to fetch at a time. */
export function useList<T>(list: (limit: number) => AsyncIterable<T>, key = '', step = 20): Listing<T> {
  const [size, setSize] = useState(step);
  const loading = useLoad(async () => {
    const items: T[] = [];
    for await (const item of list(Math.min(size + 1, 100))) if (items.push(item) > size) break;
    return items;
  }, `${key} ${String(size)}`);
  return { ...loading, value: loading.value?.slice(0, size), more: (loading.value?.length ?? 0) > size ? (): void => { setSize(size + step); } : undefined };
}

/** Runs what a button does, one at a time. */
export function useAction(): { run: (action: () => Promise<unknown>) => void; busy: boolean; error?: unknown } {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const run = (action: () => Promise<unknown>): void => {
    if (state.busy) return;
    setState({ busy: true });
    action().then(() => { setState({ busy: false }); }, (error: unknown) => { setState({ busy: false, error }); });
  };
  return { run, ...state };
}

/** Counts intervals while the page is in view. */
export function useInterval(ms: number): number {
  const [n, setN] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => { if (!document.hidden) setN((was) => was + 1); }, ms);
    return (): void => { clearInterval(timer); };
  }, [ms]);
  return n;
}
