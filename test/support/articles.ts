import { readArticle } from '../../src/content/articles/read-article';
import { readArticleFile } from '../../src/content/articles/read-file';
import { nameOf } from '../../src/content/document-name';
import { describeFault } from '../../src/content/fault';
import { writeYaml } from '../../src/content/write-yaml';

const fields = {
  title: 'Watching the printers',
  description: 'What a print server logs.',
  published: '2025-10-01',
  tags: ['Detection'],
};

const placeholders = { name: 'Acme', 'claim.guideRoi': '300-500%' };

export const articleSource = (body = 'Spoolers talk.', changes = {}) =>
  `---\n${writeYaml({ ...fields, ...changes })}---\n\n${body}\n`;

/** Parses an article. If it has faults, returns them as one string instead. */
export function readSource(source: string, file = 'printers.mdx', options = undefined) {
  const faults = [];
  let lineOf = (_field) => undefined;
  const report = (message, place) =>
    faults.push(describeFault({ file, message, line: place?.field && lineOf(place.field), ...place }));
  const read = readArticleFile(file, source, report, options);
  if (read) lineOf = read.lineOf;
  const article = read && readArticle(read.data, { file, name: nameOf(file), placeholders, report });
  return faults.length ? faults.join('\n') : article;
}

export const articleWith = (slug: string, changes = {}, body = undefined) =>
  readSource(articleSource(body, changes), `${slug}.mdx`);
