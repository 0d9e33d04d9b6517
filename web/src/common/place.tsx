// Where the reader is. All of it is in the URL's query, so that any view can be shared.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export type Place = Record<string, string | number | undefined>;

/** The node that serves this page, under whatever path. */
export const endpoint = new URL('.', location.href).href;

const read = (): Record<string, string | undefined> => Object.fromEntries(new URLSearchParams(location.search));

function hrefOf(place: Place): string {
  const query = new URLSearchParams(Object.entries(place).flatMap(([key, value]) => (value ? [[key, String(value)]] : []))).toString();
  return query ? `?${query}` : '.';
}

/** With `within`, it changes a part of this view, and leaves the scroll and the history alone. */
export function go(place: Place, within = false): void {
  history[within ? 'replaceState' : 'pushState'](null, '', hrefOf(within ? { ...read(), ...place } : place));
  dispatchEvent(new PopStateEvent('popstate'));
  if (!within) {
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

export function usePlace(): Record<string, string | undefined> {
  const [, setSearch] = useState(location.search);
  useEffect(() => {
    const moved = (): void => { setSearch(location.search); };
    addEventListener('popstate', moved);
    return (): void => { removeEventListener('popstate', moved); };
  }, []);
  return read();
}

export function Link(props: { to: Place; within?: boolean; current?: boolean; class?: string; children: ComponentChildren }): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.to, props.within);
  };
  return (
    <a href={hrefOf(props.within ? { ...read(), ...props.to } : props.to)} class={props.class} aria-current={props.current ? 'true' : undefined} onClick={follow}>
      {props.children}
    </a>
  );
}
