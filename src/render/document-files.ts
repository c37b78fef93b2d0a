import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { readArticleFile } from '../content/articles/read-file';
import { writeArticleFile } from '../content/articles/write-file';
import { asUnread, type Data, type ReadFile, unreadIn } from '../content/data';
import { convertPage } from '../content/earlier-blocks/convert-page';
import type { Fault, Report } from '../content/fault';
import { type RedirectRow, redirectRows } from '../content/kinds/redirects';
import { kindOf } from '../content/read-content';
import { readYamlFile } from '../content/read-yaml';
import { readRedirectFile } from '../content/redirect-sheet';
import { withFormatting, withMarkdown } from '../content/rich-text/in-files';
import { sizeFault } from '../content/size';
import { writeYaml } from '../content/write-yaml';
import { schemaOf } from './document-schema';

// The only place where a document is text: `content/`, import, export and the Source view all come through here.

interface ReadOptions {
  /**
   * Reads what format 1 stored as it was read then: a tag in plain Markdown is text, so is a `*` in a field, and no
   * limit has been added.
   */
  tagsAreText?: boolean;
}

function parse(file: string, text: string, report: Report, options: ReadOptions) {
  if (kindOf(file) === 'articles') return readArticleFile(file, text, report, options);
  if (kindOf(file) === 'redirects') return readRedirectFile(text, report);
  return readYamlFile(text, schemaOf(file) ?? z.unknown(), report, kindOf(file) === 'pages' ? convertPage : undefined);
}

/** Reads a file as data, which may still have faults. If it cannot do that faithfully, it gives the reasons instead. */
export function readDocumentFile(file: string, text: string, options: ReadOptions = {}): ReadFile | Fault[] {
  const faults: Fault[] = [];
  const read = parse(file, text, (message, place) => faults.push({ file, message, ...place }), options);
  if (!read || faults.length) return faults;
  if (options.tagsAreText) return read;
  // Size is checked before the formatting is read, to bound that work, and after, as a save checks it.
  const data = sizeFault(file, read.data)
    ? read.data
    : withFormatting(schemaOf(file), read.data, (message, { field = [] } = {}) =>
        faults.push({ file, message, field, line: read.lineOf(field) }),
      );
  const message = sizeFault(file, data);
  if (message) return [{ file, message }];
  return faults.length ? faults : { ...read, data };
}

/** The data for a draft. Text that cannot be read is kept as it was typed. */
export function readDraft(file: string, text: string, options?: ReadOptions): Data {
  const read = readDocumentFile(file, text, options);
  return 'data' in read ? read.data : asUnread({ text, message: `${read[0]?.message}`, line: read[0]?.line });
}

function writeRedirects(rows: RedirectRow[]): string {
  const columns = ['from', 'to', ...(rows.some(({ temporary }) => temporary) ? ['temporary'] : [])];
  return stringify(rows, { header: true, columns, cast: { boolean: () => 'yes' } });
}

export function writeDocumentFile(file: string, data: Data): string {
  const unread = unreadIn(data);
  if (unread) return unread.text;
  if (kindOf(file) === 'articles') return writeArticleFile(withMarkdown(schemaOf(file), data));
  if (kindOf(file) === 'redirects') return writeRedirects(redirectRows(data));
  return writeYaml(withMarkdown(schemaOf(file), data));
}
