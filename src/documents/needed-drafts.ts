import { type Data, listIn, textIn, withoutComments } from '../content/data';
import { nameOf } from '../content/document-name';
import { readTranslation } from '../content/kinds/translations';
import { kindOf } from '../content/read-content';
import { fill, type Placeholders, placeholdersIn } from '../lib/placeholders';
import { ownLink, subjectOf, writtenAddress } from '../publishing/addresses';
import { fieldsOf } from '../render/references';
import { anchorsIn } from './summary';
import type { Workspace } from './workspace';

// A name is a kind and a key, such as `forms demo`. A draft is needed if it is the first to offer a name that is used.

/** The names by which other documents can refer to this document, or to something in it. */
function namesOffered(file: string, data: Data | undefined, placeholders: Placeholders): string[] {
  if (!data) return [];
  const kind = kindOf(file);
  const address = fill(writtenAddress(file, { [file]: data }) ?? '', placeholders);
  const keys = [nameOf(file)];
  if (kind === 'claims') keys.push(...Object.keys(withoutComments(data)));
  if (kind === 'tags') keys.push(...listIn(data, 'tags').map(String));
  if (kind === 'authors') keys.push(`${textIn(data, 'name')}`);
  if (kind === 'pages') keys.push(...fieldsOf(file, data).map(({ text }) => `${nameOf(file)} ${text}`));
  const addresses = address ? [address, ...anchorsIn(file, data).map((anchor) => `${address}#${anchor}`)] : [];
  return [...keys.map((key) => `${kind} ${key}`), ...addresses.map((each) => `address ${each}`)];
}

const kindByControl: Record<string, string> = { form: 'forms', claim: 'claims', article: 'articles' };

function namesUsed(file: string, data: Data, placeholders: Placeholders): string[] {
  if (kindOf(file) === 'translations') {
    const { page } = subjectOf(file);
    return [`pages ${page}`, ...readTranslation(data).texts.map(({ original }) => `pages ${page} ${original}`)];
  }
  return fieldsOf(file, data).flatMap(({ text, meta: { control, of = kindByControl[`${control}`] } }) => {
    const link = control === 'link' && ownLink(text, placeholders);
    if (link) return [`address ${link.path}`, `address ${link.path}${link.hash}`];
    const keys = control === 'placeholder' ? [text] : placeholdersIn(text);
    return of ? `${of} ${text}` : keys.map((key) => `claims ${key.replace(/^claim\.|\.label$/g, '')}`);
  });
}

/** A document plus the drafts that it depends on, such as a page's new form or a translation's original. */
export function withNeeded({ drafts, live, sources, placeholders }: Workspace, file: string): string[] {
  const offers = [...drafts.values()].map(({ path, data }) => {
    const known = new Set(namesOffered(path, live[path], placeholders));
    return { path, names: namesOffered(path, data, placeholders).filter((name) => !known.has(name)) };
  });
  const files = new Set([file]);
  for (const each of files) {
    const used = new Set(namesUsed(each, sources[each] ?? {}, placeholders));
    for (const { path, names } of offers) if (names.some((name) => used.has(name))) files.add(path);
  }
  return [...files];
}
