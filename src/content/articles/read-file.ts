import type { ReadFile } from '../data';
import type { FieldPath, Report } from '../fault';
import { plainLines } from '../plain-lines';
import { readYamlFile } from '../read-yaml';
import { overLimit } from '../rich-text/limit-fault';
import { normaliseBlocks } from '../rich-text/normalise';
import type { RichNode } from '../rich-text/schema';
import { frontMatterSchema } from './front-matter';
import { parseMarkdown } from './parse-markdown';
import { readBlocks } from './read-blocks';

/** Splits front matter from body. The fields are padded with blank lines, so that their line numbers are the file's. */
function splitArticle(lines: string[], report: Report) {
  const isRule = (line = '') => line.trimEnd() === '---';
  const first = lines.findIndex((line) => line.trim());
  const last = lines.findIndex((line, index) => index > first && isRule(line));
  const opens = isRule(lines[first]?.trimStart());
  if (!opens || last < 0) {
    const message = opens
      ? 'needs a second line of three hyphens (---) below its fields'
      : 'must begin with its fields, between two lines of three hyphens (---)';
    report(message, { line: first + 1 });
    return;
  }
  return {
    fields: lines
      .slice(0, last)
      .map((line, index) => (index > first ? `${line}\n` : '\n'))
      .join(''),
    above: last + 1,
    // Text from a word processor has no-break spaces, and Markdown needs a plain space after a heading or list marker.
    body: lines.slice(last + 1).map((line) => line.replaceAll('\u00A0', ' ')),
  };
}

/**
 * Reads an article's file as data, without validating it. What cannot be kept as it reads is reported by line.
 * `tagsAreText` is for text from a store's older versions, in which HTML and shortcodes were text and limits wider.
 */
export function readArticleFile(
  file: string,
  text: string,
  report: Report,
  { tagsAreText = false } = {},
): ReadFile | undefined {
  const faults = new Map<string, Parameters<Report>>();
  const fault: Report = (message, place) => faults.set(`${place?.line} ${message}`, [message, place]);
  const fileLines = plainLines(text, report);
  const parts = fileLines && splitArticle(fileLines, report);
  if (!parts) return;

  const fields = readYamlFile(parts.fields, frontMatterSchema, fault);
  if (fields && 'body' in fields.data)
    fault('"body" is not a field. Put the text below the second ---', { line: fields.lineOf(['body']) });
  const dialect = { mdx: !file.endsWith('.md'), tagsAreText };
  const tree = parseMarkdown(parts.body, parts.above, dialect, fault);
  const lines = new Map<RichNode, number | undefined>();
  const blocks = tree ? readBlocks(tree, dialect, lines, fault) : [];
  const body = normaliseBlocks(faults.size ? [] : blocks, (from, to) => lines.set(to, lines.get(from)));

  function lineOf(field: FieldPath) {
    if (field[0] !== 'body') return fields?.lineOf(field);
    let line = lines.get(body[0] as RichNode) ?? parts?.above;
    let nodes: RichNode[] | undefined = body;
    for (const index of field.slice(1)) {
      const node: RichNode | undefined = nodes?.[Number(index)];
      line = (node && lines.get(node)) ?? line;
      nodes = node?.content;
    }
    return line;
  }

  const excess = tagsAreText ? undefined : overLimit(body);
  if (excess) fault(excess.message, { line: lineOf(['body', excess.block]) });
  for (const found of [...faults.values()].sort(([, a], [, b]) => (a?.line ?? 0) - (b?.line ?? 0))) report(...found);
  if (fields && !faults.size) return { data: { ...fields.data, body }, lineOf };
}
