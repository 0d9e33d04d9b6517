import type { Status } from '@autonome/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { messageOf } from './format.js';
import type { Listing, Loading } from './load.js';
import { go, Link, type Place } from './place.js';

interface Parent {
  children?: ComponentChildren;
}

export function Shell(props: Parent & { name: string; pages: [label: string, to: Place, current: boolean][]; aside: ComponentChildren }): VNode {
  return (
    <>
      <a class="skip" href="#main">Skip to the content</a>
      <header>
        <div>
          <Link to={{}} class="brand"><img src="icon.svg" alt="" width="26" height="26" />{props.name}</Link>
          {props.pages.length > 0 && <nav aria-label="Pages">{props.pages.map(([label, to, current]) => <Link key={label} to={to} current={current}>{label}</Link>)}</nav>}
          <div class="aside">{props.aside}</div>
        </div>
      </header>
      <main id="main" tabIndex={-1}>{props.children}</main>
    </>
  );
}

export function Heading(props: Parent & { title: string; beside?: ComponentChildren }): VNode {
  useEffect(() => { document.title = `${props.title} · Autonome`; }, [props.title]);
  return (
    <div class="heading">
      <div class="row"><h1>{props.title}</h1>{props.beside}</div>
      {props.children && <p class="soft">{props.children}</p>}
    </div>
  );
}

export function Card(props: Parent & { title: string; tools?: ComponentChildren; id?: string }): VNode {
  return (
    <section class="card" id={props.id}>
      <div class="row spread"><h2>{props.title}</h2>{props.tools}</div>
      {props.children}
    </section>
  );
}

export type Tone = Status | 'wait' | 'seal';

/** Each tone has a shape of its own, so that colour never stands alone. */
const shapes: Record<Tone, string> = {
  up: 'M3 8.5l3.2 3.2L13 4.8',
  down: 'M4 4l8 8M12 4l-8 8',
  unknown: 'M5.3 5.8a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M8 13v.1',
  wait: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3.2l2 1.3',
  seal: 'M8 1.8l5 1.8v4c0 3-2 5.3-5 6.6-3-1.3-5-3.6-5-6.6v-4z',
};

export function Mark(props: Parent & { tone: Tone; bare?: boolean }): VNode {
  return (
    <span class={`mark ${props.tone}${props.bare ? ' bare' : ''}`}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d={shapes[props.tone]} /></svg>
      {props.children ?? { up: 'Up', down: 'Down', unknown: 'Unknown', wait: '', seal: '' }[props.tone]}
    </span>
  );
}

export function Attested(props: { attested?: boolean; simulated?: boolean }): VNode | null {
  return props.attested ? <Mark tone="seal">{props.simulated ? 'Attested (simulated)' : 'Attested'}</Mark> : null;
}

export const Notice = (props: Parent & { tone: Tone }): VNode => <p class={`notice ${props.tone}`} role="alert">{props.children}</p>;

export const Problem = (props: { error?: unknown }): VNode | null => (props.error === undefined ? null : <Notice tone="down">{messageOf(props.error)}</Notice>);

export const Empty = (props: Parent): VNode => <div class="empty">{props.children}</div>;

export const Skeleton = (): VNode => <div class="skeleton" role="status" aria-label="Loading"><i /><i /><i /></div>;

export function Loaded<T>(props: { of: Loading<T>; children: (value: T) => ComponentChildren }): VNode {
  const { value, error } = props.of;
  if (value !== undefined) return <>{props.children(value)}</>;
  return error === undefined ? <Skeleton /> : <Empty>This could not be loaded: {messageOf(error)}</Empty>;
}

export function Listed<T>(props: { of: Listing<T>; empty: ComponentChildren; children: (items: T[]) => ComponentChildren }): VNode {
  return (
    <Loaded of={props.of}>
      {(items): VNode => (items.length === 0 ? <Empty>{props.empty}</Empty> : <>
        {props.children(items)}
        {props.of.more && <button class="more" onClick={props.of.more}>Show more</button>}
      </>)}
    </Loaded>
  );
}

/** A heading that ends in # is over numbers, and one in brackets is left out on a phone. Cells repeat that as a class. */
export function Table(props: Parent & { label: string; headings: (string | VNode)[] }): VNode {
  const cell = (text: string): VNode => (
    <th key={text} scope="col" class={`${text.includes('#') ? 'number' : ''} ${text.includes('[') ? 'wide' : ''}`}>{text.replace(/[#[\]]/g, '')}</th>
  );
  return (
    <div class="scroll" role="region" aria-label={props.label} tabIndex={0}>
      <table>
        <thead><tr>{props.headings.map((heading) => (typeof heading === 'string' ? cell(heading) : heading))}</tr></thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export function Facts(props: { rows: [string, ComponentChildren][] }): VNode {
  return <dl>{props.rows.map(([name, value]) => (value === undefined || value === false || value === '' ? null : <div key={name}><dt>{name}</dt><dd>{value}</dd></div>))}</dl>;
}

export function Stat(props: Parent & { label: ComponentChildren; note?: ComponentChildren; to?: Place; within?: boolean; current?: boolean }): VNode {
  const parts = <><span>{props.label}</span><strong>{props.children}</strong>{props.note && <small>{props.note}</small>}</>;
  return props.to ? <Link class="stat" to={props.to} within={props.within} current={props.current}>{parts}</Link> : <div class="stat">{parts}</div>;
}

export function Choices(props: { label: string; name: string; value: string; of: Record<string, string>; also?: Place }): VNode {
  return (
    <nav class="choices" aria-label={props.label}>
      {Object.entries(props.of).map(([value, label]) => <Link key={value} to={{ [props.name]: value, ...props.also }} within current={value === props.value}>{label}</Link>)}
    </nav>
  );
}

export function Search(props: { value: string; hint: string }): VNode {
  return (
    <input type="search" aria-label={props.hint} placeholder={props.hint} value={props.value} maxLength={200}
      onInput={(event): void => { go({ q: event.currentTarget.value, skip: 0 }, true); }} />
  );
}

/** Shows nothing on a page that may not use the clipboard. */
function Copy(props: { text: string; label: string }): VNode | null {
  const [done, setDone] = useState(false);
  const copy = (): void => {
    void navigator.clipboard.writeText(props.text).then(() => {
      setDone(true);
      setTimeout(() => { setDone(false); }, 1500);
    });
  };
  return isSecureContext ? (
    <button class="copy" onClick={copy} aria-label={done ? 'Copied' : `Copy ${props.label}`} title="Copy">
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d={done ? shapes.up : 'M6 6h7v7H6zM3 10V3h7'} /></svg>
    </button>
  ) : null;
}

export function Hash(props: { value: string; href?: string }): VNode {
  const short = `${props.value.slice(0, 8)}…${props.value.slice(-4)}`;
  return <span class="hash" title={props.value}>{props.href ? <a href={props.href} rel="noreferrer">{short}</a> : short}<Copy text={props.value} label={short} /></span>;
}

export function Code(props: { label: string; children: string }): VNode {
  return <div class="code"><pre tabIndex={0} role="group" aria-label={props.label}>{props.children}</pre><Copy text={props.children} label={props.label} /></div>;
}
