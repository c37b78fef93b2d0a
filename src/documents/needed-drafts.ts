import { nameOf } from '../content/document-name';
import { kindOf } from '../content/read-content';
import { anchorsIn, topField, writtenAddress } from './summary';
import type { Workspace } from './workspace';

const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name?.trim());

/** The names by which other documents can refer to this document, or to something in it. */
function namesIn(file: string, text: string | undefined): (string | undefined)[] {
  const kind = kindOf(file);
  if (text === undefined) return [];
  if (kind === 'claims') return captured(text, /^([\w-]+):/gm);
  if (kind === 'tags') return captured(text, /^ *- +["']?([^"'\n]+)/gm);
  const address = writtenAddress(file, { [file]: text });
  if (kind === 'pages') return [address, ...anchorsIn(text).map((anchor) => `${address}#${anchor}`)];
  return file.includes('/') ? [address, nameOf(file), kind === 'authors' ? topField(text, 'name') : undefined] : [];
}

export const asPattern = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Whether the text uses the name as an address, a value or a placeholder, and not just as a word in a sentence. */
function mentions(text: string, name: string): boolean {
  const [before, after] = name.startsWith('/')
    ? ['(?<![\\w/-])', '(?![\\w/-])']
    : ['(?<=(: |- |[=[,] ?)["\']?|\\{claim\\.)', '(?=["\'\\],}]|\\.label| *$)'];
  return new RegExp(before + asPattern(name) + after, 'm').test(text);
}

/** A document plus the drafts that it depends on, such as a page's new form or an article's new author. */
export function withNeeded({ drafts, live, texts }: Workspace, file: string): string[] {
  const offers = [...drafts.values()].map(({ path, body }) => {
    const known = namesIn(path, live[path]);
    return { path, names: namesIn(path, body).filter((name) => name && !known.includes(name)) as string[] };
  });
  const files = new Set([file]);
  for (const each of files)
    for (const { path, names } of offers) if (names.some((name) => mentions(texts[each] ?? '', name))) files.add(path);
  return [...files];
}
