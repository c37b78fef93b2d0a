import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { readArticleFile } from '../content/articles/read-file';
import { writeArticleFile } from '../content/articles/write-file';
import { asUnread, type Data, type ReadFile, unreadIn } from '../content/data';
import { convertPage } from '../content/earlier-blocks/convert-page';
import type { Fault, Report } from '../content/fault';
import { redirectRows } from '../content/kinds/redirects';
import { kindOf } from '../content/read-content';
import { readYamlFile } from '../content/read-yaml';
import { readRedirectFile } from '../content/redirect-sheet';
import { sizeFault } from '../content/size';
import { writeYaml } from '../content/write-yaml';
import { schemaOf } from './document-schema';

// The only place where a document is text: `content/`, import, export and the Source view all come through here.

interface ReadOptions {
  /** Reads what format 1 stored as it was read then: a tag in plain Markdown is text, and no limit has been added. */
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
  const message = !options.tagsAreText && sizeFault(file, read.data);
  return message ? [{ file, message }] : read;
}

/** The data for a draft. Text that cannot be read is kept as it was typed. */
export function readDraft(file: string, text: string, options?: ReadOptions): Data {
  const read = readDocumentFile(file, text, options);
  return 'data' in read ? read.data : asUnread({ text, message: `${read[0]?.message}`, line: read[0]?.line });
}

export function writeDocumentFile(file: string, data: Data): string {
  const unread = unreadIn(data);
  if (unread) return unread.text;
  if (kindOf(file) === 'articles') return writeArticleFile(data);
  if (kindOf(file) === 'redirects') return stringify(redirectRows(data), { header: true, columns: ['from', 'to'] });
  return writeYaml(data);
}
