import { type Memo, noMemo } from '../lib/memo';
import type { Placeholders } from '../lib/placeholders';
import type { Content, Shared } from './content';
import { type Data, type Sources, unreadIn } from './data';
import { nameOf } from './document-name';
import type { Fault } from './fault';
import type { Kind, ReadContext } from './kind';
import { kinds } from './kinds';
import { withSalesQuestions } from './kinds/sales-forms';
import { openingsAt } from './openings';

interface ReadContent {
  /** The documents that have no faults. Undefined if a single-file kind, such as the menus, has a fault. */
  content?: Content;
  placeholders: Placeholders;
  faults: Fault[];
}

const allKinds: [string, Kind<unknown>][] = Object.entries(kinds);

const kindByFile = new Map(
  allKinds.map(([name, { files }]) => [
    typeof files === 'string' ? files : `${files.folder}/`,
    name as keyof typeof kinds,
  ]),
);

/** The name of the kind that a path belongs to. */
export const kindOf = (file: string) => kindByFile.get(file.slice(0, file.indexOf('/') + 1) || file);

const allowedPaths = allKinds
  .map(([, { files }]) => (typeof files === 'string' ? files : `${files.folder}/`))
  .join(', ');

/** Why no document can be in a file with this path, if none can. */
export function namingFault(file: string): string | undefined {
  const kind = kindOf(file);
  if (!kind) return `is not a document. Documents go in: ${allowedPaths}, media/`;
  const { files } = kinds[kind];
  if (typeof files === 'string') return;
  const name = nameOf(file);
  const allowed = files.endings.map((extension) => `${files.folder}/${name}${extension}`);
  if (!allowed.includes(file) || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name))
    return `name the file in small letters, digits and hyphens, ending in ${files.endings.join(' or ')}, directly in ${files.folder}/`;
}

/** What the site needs of one document. It has no value if it has faults. */
export interface ReadDocument {
  value?: unknown;
  faults: Fault[];
}

export function readDocument(
  file: string,
  data: Data,
  placeholders: Placeholders,
  block: ReadContext['block'],
): ReadDocument {
  const unread = unreadIn(data);
  if (unread) return { faults: [{ file, line: unread.line, message: unread.message }] };
  const faults: Fault[] = [];
  const report: ReadContext['report'] = (message, place) => faults.push({ file, message, ...place });
  const kind: Kind<unknown> = kinds[kindOf(file) as keyof typeof kinds];
  const value = kind.read(data, { file, name: nameOf(file), placeholders, block, report });
  return faults.length ? { faults } : { value, faults };
}

/** The placeholders that these documents define. */
export const placeholdersOf = (shared: Shared): Placeholders =>
  Object.assign({}, ...allKinds.map(([name, kind]) => kind.placeholders?.(shared[name as keyof Shared])));

/** Always the same object, because all that is remembered of a document depends on its placeholders. */
const noPlaceholders: Placeholders = {};

/** Reads these files kind by kind, each with the placeholders that the kinds before it define. */
export function readKinds(
  files: string[],
  read: (file: string, placeholders: Placeholders) => ReadDocument,
  memo: Memo,
): Omit<ReadContent, 'faults'> {
  const content: Record<string, unknown> = {};
  let placeholders = noPlaceholders;
  for (const [name, kind] of allKinds) {
    if (typeof kind.files === 'string') {
      const { value } = read(kind.files, placeholders);
      if (value === undefined) return { placeholders };
      content[name] = value;
      const before = placeholders;
      if (kind.placeholders)
        placeholders = memo(`placeholders ${name}`, [before, value], () => ({
          ...before,
          ...kind.placeholders?.(value),
        }));
      continue;
    }
    const entries = files.flatMap((file) => {
      const value = kindOf(file) === name ? read(file, placeholders).value : undefined;
      return value === undefined ? [] : [[nameOf(file), value]];
    });
    content[name] = memo(`folder ${name}`, entries.flat(), () => Object.fromEntries(entries));
  }
  const { forms, salesForms } = content as Content;
  content.forms = memo('forms with sales questions', [forms, salesForms], () =>
    Object.fromEntries(Object.entries(forms).map(([id, form]) => [id, withSalesQuestions(form, salesForms)])),
  );
  return { content: content as Content, placeholders };
}

/** Reads documents that are at hand, as they are now. With a memo, only those that have changed are read again. */
export function readContent(sources: Sources, block: ReadContext['block'], memo = noMemo): ReadContent {
  const faults: Fault[] = [];
  function read(file: string, placeholders: Placeholders) {
    const data = sources[file];
    const result = memo(file, [data, placeholders, block], () => readDocument(file, data ?? {}, placeholders, block));
    faults.push(...result.faults);
    return result;
  }
  const { content, placeholders } = readKinds(Object.keys(sources).sort(), read, memo);
  return { content: content && { ...content, ...openingsAt(Date.now(), content, memo) }, placeholders, faults };
}
