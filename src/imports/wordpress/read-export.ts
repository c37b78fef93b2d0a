import { Parser } from 'htmlparser2';
import { limits } from '../../content/limits';
import { notUtf8 } from '../../lib/utf8';
import { type Files, ImportRefused } from '../importer';

/** One child of the export's `<channel>`, such as a post or an author, or an element inside one. */
export interface Entry {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Entry[];
}

export const textOf = (entry: Entry | undefined, name: string) =>
  entry?.children.find((child) => child.name === name)?.text.trim() ?? '';

export const allNamed = (entry: Entry, name: string) => entry.children.filter((child) => child.name === name);

const whereFrom = 'In WordPress, choose Tools › Export and then All content';

/** Streams the file, so that only one post is in memory at a time. */
async function* readFile(files: Files, path: string): AsyncGenerator<Entry> {
  const open: Entry[] = [];
  const ready: Entry[] = [];
  let [isExport, isWhole, depth] = [false, false, 0];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        // A PHP warning may stand above the XML, with tags of its own.
        if (name === 'channel' && !depth) depth = 1;
        else if (depth) {
          const entry = { name, attributes, text: '', children: [] };
          // Comments hold visitors' names and addresses, and are only counted.
          if (open[1]?.name !== 'wp:comment') open.at(-1)?.children.push(entry);
          open.push(entry);
        }
        isExport ||= name === 'wp:wxr_version';
      },
      ontext(text) {
        const entry = open.at(-1);
        if (entry && entry.text.length <= limits.fileBytes) entry.text += text;
      },
      onclosetag(name, isImplied) {
        const entry = open.pop();
        if (entry && !open.length) ready.push(entry);
        if (!entry && name === 'channel') [isWhole, depth] = [!isImplied, 0];
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of await files.open(path)) {
    try {
      parser.write(decoder.decode(chunk, { stream: true }));
    } catch {
      throw new ImportRefused(`${path} ${notUtf8}.`);
    }
    if (isExport) yield* ready.splice(0);
    else if (ready.length > 100) break;
  }
  if (!isExport) throw new ImportRefused(`${path} is not a WordPress export. ${whereFrom}.`);
  if (!isWhole)
    throw new ImportRefused(`${path} ends too soon, so posts would be missing. Export or download it again.`);
}

/** WordPress.com, and WP-CLI for a large site, write an export as several files. */
export async function* readExport(files: Files): AsyncGenerator<Entry> {
  const all = [...files.sizes.keys()].sort();
  const paths = all.length === 1 ? all : all.filter((path) => /\.(xml|wxr)$/i.test(path));
  if (!paths.length) throw new ImportRefused(`${files.name} holds no XML file. ${whereFrom}.`);
  for (const path of paths) yield* readFile(files, path);
}

/** An item's custom fields. A field may be there more than once. */
export const metaOf = (item: Entry) =>
  allNamed(item, 'wp:postmeta').map((meta) => ({
    key: textOf(meta, 'wp:meta_key'),
    value: textOf(meta, 'wp:meta_value'),
  }));

export const metaValue = (item: Entry, name: string) => metaOf(item).find(({ key }) => key === name)?.value ?? '';

/** The path and query of an address. */
export function pathOf(address: string): string {
  const url = URL.parse(address, 'https://old.invalid');
  return url ? url.pathname.replace(/^\/+/, '/') + url.search : '/';
}
