import { stringifyJSON } from '@autonome/sdk';

export const count = (n: number): string => n.toLocaleString('en');

export const plural = (n: number, noun: string): string => `${count(n)} ${noun}${n === 1 ? '' : 's'}`;

/** Rounds down, so that only the whole is 100%. */
export const percent = (part: number, whole: number): string => (whole === 0 ? '–' : `${String(Math.floor((10_000 * part) / whole) / 100)}%`);

export const share = (part: number): string => `${String(Math.round(part * 1000) / 10)}%`;

const units = [[86_400, 'd'], [3600, 'h'], [60, 'min'], [1, 's']] as const;

/** Gives the largest unit, and the next if it is not zero. */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const i = units.findIndex(([size]) => whole >= size);
  const [large, small] = [units[i], units[i + 1]];
  if (!large) return '0\xa0s';
  const rest = small ? Math.floor((whole % large[0]) / small[0]) : 0;
  return `${count(Math.floor(whole / large[0]))}\xa0${large[1]}${small && rest ? ` ${String(rest)}\xa0${small[1]}` : ''}`;
}

const dates = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' });

/** Takes Unix seconds, or RFC 3339. */
export const date = (time: number | string): string => dates.format(new Date(typeof time === 'number' ? Math.min(time, 8e12) * 1000 : time));

/** Takes an amount with 18 decimals. */
export function tokens(amount: string): string {
  const n = Number(amount) / 1e18;
  return n.toLocaleString('en', n < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}

/** Spells out what cannot be seen, such as a change of direction, so that a stranger's text reads as it is. */
export const plain = (text: string): string => text.replace(/(?!\n)[\p{Cc}\p{Cf}]/gu, (c) => `\\u{${(c.codePointAt(0) ?? 0).toString(16)}}`);

export const json = (value: unknown): string => plain(stringifyJSON(value ?? null, 2));

export const messageOf = (error: unknown): string => plain(String((error as { message?: unknown } | undefined)?.message ?? error));
