import { parseYaml, writeYaml } from '../read-yaml';

// An edit rewrites only the lines that changed, so that the file's comments, order and quoting are preserved.

type Values = Record<string, unknown>;

/** A field of a group or an entry of a list, with the comments and empty lines above it. */
interface Entry {
  above: string[];
  lines: string[];
}

const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const inOrder = (_key: string, value: unknown) =>
  isValues(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
const same = (a: unknown, b: unknown) => JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);

const isNote = (line: string) => /^\s*(#|$)/.test(line);
const written = (value: unknown) => writeYaml(value).replace(/\n$/, '').split('\n');
const indented = (lines: string[], by: number) => lines.map((line) => line && ' '.repeat(by) + line);
const outdented = (lines: string[], by: number) => lines.map((line) => line.replace(new RegExp(`^ {0,${by}}`), ''));

function entriesOf(lines: string[], opening: RegExp) {
  const entries: Entry[] = [];
  let notes: string[] = [];
  for (const line of lines) {
    if (/^(#|---|\s*$)/.test(line)) {
      notes.push(line);
      continue;
    }
    if (opening.test(line)) entries.push({ above: notes, lines: [line] });
    else entries.at(-1)?.lines.push(...notes, line);
    notes = [];
  }
  return { entries, below: notes };
}

function patchField([head = '', ...body]: string[], key: string, old: unknown, now: unknown): string[] {
  if (same(old, now)) return [head, ...body];
  const indent = body.find((line) => !isNote(line))?.search(/\S/) ?? 0;
  const inner = /^[^:]+:\s*(#.*)?$/.test(head) && patchLines(outdented(body, indent), old, now);
  return inner ? [head, ...indented(inner, indent)] : written({ [key]: now });
}

function patchGroup(lines: string[], old: Values, now: Values) {
  const { entries, below } = entriesOf(lines, /^[^\s\-[\]{}]/);
  if (!entries.length) return;
  const keyOf = ({ lines: [head = ''] }: Entry) => head.replace(/^["']|["']?:(\s.*)?$/g, '');
  const kept = entries.flatMap((entry) => {
    const key = keyOf(entry);
    const isRemoved = key in old && !(key in now);
    return isRemoved ? [] : [...entry.above, ...patchField(entry.lines, key, old[key], now[key])];
  });
  const added = Object.keys(now).filter((key) => !entries.some((entry) => keyOf(entry) === key));
  return [...kept, ...added.flatMap((key) => written({ [key]: now[key] })), ...below];
}

const likeness = (a: unknown, b: unknown) =>
  isValues(a) && isValues(b) && a.type === b.type ? Object.keys(a).filter((key) => same(a[key], b[key])).length : 0;

/** For each new entry, the index of the equal or else most similar old entry, or -1. */
function placesBefore(old: unknown[], now: unknown[]) {
  const free = new Set(old.keys());
  const take = (place = -1) => (free.delete(place) ? place : -1);
  return now
    .map((item) => take([...free].find((place) => same(old[place], item))))
    .map((place, at) => {
      if (place >= 0) return place;
      const score = (place: number) => likeness(old[place], now[at]);
      return take([...free].filter(score).sort((a, b) => score(b) - score(a))[0]);
    });
}

function patchList(lines: string[], old: unknown[], now: unknown[]) {
  const { entries, below } = entriesOf(lines, /^-( |$)/);
  if (entries.length !== old.length) return;
  const gap = entries[1]?.above.includes('') ? [''] : [];
  const patched = placesBefore(old, now).flatMap((place, at) => {
    const entry = entries[place];
    const isInPlace = (place === 0) === (at === 0);
    const above = entry && isInPlace ? entry.above : [...(at ? gap : []), ...(entry?.above.filter(Boolean) ?? [])];
    if (entry && same(old[place], now[at])) return [...above, ...entry.lines];
    const inner =
      entry &&
      patchLines(
        outdented(
          entry.lines.map((line) => line.replace(/^-/, ' ')),
          2,
        ),
        old[place],
        now[at],
      );
    if (!inner) return [...above, ...written([now[at]])];
    const first = inner.findIndex((line) => !isNote(line));
    return [...above, ...indented(inner, 2).map((line, at) => (at === first ? line.replace(' ', '-') : line))];
  });
  return [...patched, ...below];
}

/** Returns undefined for a value that cannot be patched and must be rewritten. */
function patchLines(lines: string[], old: unknown, now: unknown): string[] | undefined {
  if (/^[[{]/.test(lines.find((line) => !isNote(line)) ?? '')) return;
  if (Array.isArray(old) && Array.isArray(now) && now.length) return patchList(lines, old, now);
  if (isValues(old) && isValues(now) && Object.keys(now).length) return patchGroup(lines, old, now);
}

const dataOf = (text: string) => parseYaml(text, () => {})?.data;

/** Updates a document's text so that its data becomes `now`. */
export function patchYaml(text: string, now: unknown, old = dataOf(text)): string {
  if (same(old, now)) return text;
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  const patched = patchLines(lines, old, now)?.join(text.includes('\r\n') ? '\r\n' : '\n');
  // Patching by line can go wrong, as with aliases, so the document is rewritten if the result reads differently.
  return patched && same(dataOf(patched), now) ? patched : writeYaml(now);
}
