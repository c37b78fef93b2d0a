import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { Document, parseDocument } from 'yaml';
import { describeFault } from '../../src/content/fault';
import { converters } from './documents';
import { applyEdits, leavesOf } from './merge';
import { type Load, loader, type OldFiles, settled } from './old-modules';

/** The files of version 1 that an owner may have edited, by their path in a checkout. */
export const released: Record<string, string> = JSON.parse(
  gunzipSync(readFileSync(new URL('./version-1.json.gz', import.meta.url))).toString(),
);

const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const modulesOf = (files: string[], text: (file: string) => string): OldFiles =>
  Object.fromEntries(files.filter((file) => file.endsWith('.ts')).map((file) => [basename(file, '.ts'), text(file)]));

const yaml = {
  open: (text: string): Document => parseDocument(text),
  save: (document: Document) => document.toString({ lineWidth: 0, flowCollectionPadding: false }),
};
const csv = {
  open: (text: string) => new Document(Object.fromEntries(parse(text, { from: 2, skip_empty_lines: true }))),
  save: (document: Document) => stringify([['from', 'to'], ...Object.entries(document.toJS())]),
};

/** The texts and numbers that an owner's module has and the released one has not, claims aside. */
function novelties(name: string, before: Load, after: Load) {
  const valuesOf = (load: Load) =>
    settled(
      leavesOf(load(name))
        .filter((leaf) => typeof leaf !== 'function')
        .map(String),
    ) as string[];
  const known = new Set(released[`content/${name}.ts`] ? valuesOf(before) : []);
  return [...new Set(valuesOf(after))].filter((value) => !known.has(value) && !/^\{claim\.[\w.]+\}$/.test(value));
}

/** Applies to the documents in `contentFolder` whatever differs between the modules in `oldFolder` and version 1's. */
export function carryOver(oldFolder: string, contentFolder: string) {
  const theirs = modulesOf(readdirSync(oldFolder), (file) => read(join(oldFolder, file)));
  if (!Object.keys(theirs).length) throw new Error(`${oldFolder} has no .ts files. Name your old content folder`);
  const ours = modulesOf(
    Object.keys(released).filter((file) => file.startsWith('content/')),
    (file) => released[file] ?? '',
  );
  const [before, after] = [loader(ours), loader({ ...ours, ...theirs })];
  const changed: string[] = [];
  const unplaced: string[] = [];
  const carried: unknown[] = [];

  function attempt(file: string, work: () => void) {
    try {
      work();
    } catch (error) {
      unplaced.push(
        `${file}: nothing was carried over, because your files could not be read as version 1's: ${(error as Error).message}`,
      );
    }
  }

  function update(file: string, was: unknown, wanted: unknown) {
    if (isDeepStrictEqual(was, wanted)) return;
    carried.push(wanted);
    const path = join(contentFolder, file);
    const format = file.endsWith('.csv') ? csv : yaml;
    const document = existsSync(path) ? format.open(read(path)) : parseDocument('');
    const untouched = document.toJS();
    for (const { field, wanted: yours } of applyEdits(document, was, wanted)) {
      const edit = yours === undefined ? 'You had removed it' : `Yours was: ${JSON.stringify(yours)}`;
      unplaced.push(
        describeFault({ file, field, message: `has changed since version 1, and was left alone. ${edit}` }),
      );
    }
    if (!document.contents || isDeepStrictEqual(untouched, document.toJS())) return;
    writeFileSync(path, format.save(document));
    changed.push(file);
  }

  for (const { name, convert } of converters)
    attempt(name, () => {
      const was = settled(convert(before));
      for (const [file, wanted] of Object.entries(settled(convert(after)))) update(file, was[file], wanted);
    });

  // Claims are not looked for: each is carried, but split into a figure and its wording.
  const placed = leavesOf(carried).join('\n').toLowerCase();
  for (const name of Object.keys(theirs).filter((name) => name !== 'claims' && theirs[name] !== ours[name]))
    attempt(`${name}.ts`, () => {
      for (const value of novelties(name, before, after))
        if (!placed.includes(value.toLowerCase())) unplaced.push(`${name}.ts: no document has a place for: ${value}`);
    });

  for (const file of Object.keys(released).filter((file) => file.startsWith('src/'))) {
    const path = join(oldFolder, '..', file);
    if (existsSync(path) && read(path) !== released[file])
      unplaced.push(
        `${file}: you edited it. Make the same changes in content/forms/ and content/words/en.yaml (docs/forms.md)`,
      );
  }
  return { changed, unplaced };
}
