import type { Placeholders } from '../lib/placeholders';
import type { Content } from './content';
import { type Sources, unreadIn } from './data';
import { nameOf } from './document-name';
import type { Fault } from './fault';
import type { Kind, ReadContext } from './kind';
import { kinds } from './kinds';
import { openingsAt } from './openings';

/** Memoises `make` by its inputs. */
export type Memoize = <Value>(inputs: unknown[], make: () => Value) => Value;

interface ReadContent {
  /** The documents that have no faults. Undefined if a single-file kind, such as the menus, has a fault. */
  content?: Content;
  placeholders: Placeholders;
  faults: Fault[];
}

const allKinds: [string, Kind<unknown>][] = Object.entries(kinds);

const belongsTo = (file: string, { files }: Kind<unknown>) =>
  typeof files === 'string' ? file === files : file.startsWith(`${files.folder}/`);

/** The name of the kind that a path belongs to. */
export const kindOf = (file: string) =>
  allKinds.find(([, kind]) => belongsTo(file, kind))?.[0] as keyof typeof kinds | undefined;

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

export function readContent(
  sources: Sources,
  block: ReadContext['block'],
  memoize: Memoize = (_inputs, make) => make(),
  now = Date.now(),
): ReadContent {
  const files = Object.keys(sources).sort();
  const faults: Fault[] = [];
  const content: Record<string, unknown> = {};
  let placeholders: Placeholders = {};

  function read(file: string, kind: Kind<unknown>) {
    const data = sources[file] ?? {};
    const unread = unreadIn(data);
    if (unread) return void faults.push({ file, line: unread.line, message: unread.message });
    const { value, found } = memoize(['document', file, data, placeholders], () => {
      const found: Fault[] = [];
      const report: ReadContext['report'] = (message, place) => found.push({ file, message, ...place });
      return { value: kind.read(data, { file, name: nameOf(file), placeholders, block, report }), found };
    });
    faults.push(...found);
    return found.length ? undefined : value;
  }

  for (const [name, kind] of allKinds) {
    if (typeof kind.files === 'string') {
      const value = read(kind.files, kind);
      if (value === undefined) return { placeholders, faults };
      content[name] = value;
      placeholders = { ...placeholders, ...kind.placeholders?.(value) };
      continue;
    }
    const documents: Record<string, unknown> = {};
    for (const file of files.filter((file) => belongsTo(file, kind))) {
      const value = read(file, kind);
      if (value !== undefined) documents[nameOf(file)] = value;
    }
    content[name] = documents;
  }
  const allDocuments = content as Content;
  return { content: { ...allDocuments, ...openingsAt(now, allDocuments) }, placeholders, faults };
}
