// JavaScript rounds integers above 2^53, which amounts in wei are. They pass JSON's own functions as marked strings.

const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** No text can hold it, since it is made after the text. */
const newMark = (): string => crypto.getRandomValues(new BigUint64Array(2)).join('x');

/** As `JSON.parse`, but an integer that a number cannot hold is a bigint. */
export function parseJSON(text: string): unknown {
  if (!/[:[,]\s*-?\d{16}|^\s*-?\d{16}/.test(text)) return JSON.parse(text);
  const mark = newMark();
  const marked = text.replace(stringOrNumber, (token) => (/^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${mark}${token}"` : token));
  return JSON.parse(marked, (_, value: unknown) => (typeof value === 'string' && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value));
}

/** As `JSON.stringify`, but it writes a bigint, and refuses NaN, which would turn into null. */
export function stringifyJSON(value: unknown, indent?: number): string {
  let mark = '';
  const text = JSON.stringify(value, (name, field: unknown) => {
    if (typeof field === 'number' && !Number.isFinite(field)) throw new TypeError(`${name}: ${String(field)} is not JSON`);
    return typeof field === 'bigint' ? (mark ||= newMark()) + String(field) : field;
  }, indent);
  return mark ? text.replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1') : text;
}
