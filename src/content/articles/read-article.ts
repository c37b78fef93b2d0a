import type { Root, RootContent } from 'mdast';
import type { Report } from '../fault';
import type { ReadContext } from '../kind';
import { claimsQuotedIn } from '../kinds/claims';
import { plainLines } from '../plain-lines';
import { readYaml } from '../read-yaml';
import { type ContentsEntry, nameHeadings } from './anchors';
import { checkBody } from './check-body';
import { components, slugsIn } from './components';
import { withTime } from './dates';
import { fillIn, withShortClaims } from './fill-in';
import { type FrontMatter, frontMatterSchema } from './front-matter';
import { parseMarkdown } from './parse-markdown';
import { type Piece, piecesOf } from './pieces';
import { isElement, propsOf, type ReportAt, rewrite, textOf, walk } from './syntax';

export interface Article extends FrontMatter {
  slug: string;
  file: string;
  body: Piece[];
  contents: ContentsEntry[];
  minutes: number;
  quotedClaims: string[];
  /** The articles that this article's `<Resources>` components link to. */
  resources: { slug: string; line?: number }[];
}

const wordsPerMinute = 200;

/** Splits front matter from body. Each is padded with blank lines, so that its line numbers match the file's. */
export function splitArticle(lines: string[], report: Report) {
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
    first,
    last,
    fields: lines.slice(0, last).map((line, index) => (index > first ? line : '')),
    // Text from a word processor has no-break spaces, and Markdown needs a plain space after a heading or list marker.
    body: lines.map((line, index) => (index > last ? line.replaceAll('\u00A0', ' ') : '')),
  };
}

/** Markdown parses lines such as `<Step>text</Step>` as a paragraph. This turns them into block elements. */
export function liftBlocks(node: RootContent): RootContent | RootContent[] {
  if (node.type !== 'paragraph') return node;
  const parts = node.children.filter((child) => child.type !== 'text' || child.value.trim());
  const isBlock = (part: RootContent) => isElement(part) && !components.get(part.name ?? '')?.inline;
  return parts.every(isBlock) ? parts.map((part) => ({ ...part, type: 'mdxJsxFlowElement' }) as RootContent) : node;
}

function resourcesIn(body: Root) {
  const resources: Article['resources'] = [];
  walk(body, (node) => {
    if (!isElement(node) || node.name !== 'Resources') return;
    for (const slug of slugsIn(propsOf(node).slugs)) resources.push({ slug, line: node.position?.start.line });
  });
  return resources;
}

export function readArticle(text: string, context: Omit<ReadContext, 'block'>): Article | undefined {
  const { file, name, report } = context;
  const lines = plainLines(text, report);
  const parts = lines && splitArticle(lines, report);
  if (!parts) return;

  const placeholders = withShortClaims(context.placeholders);
  const fields = readYaml(parts.fields.join('\n'), frontMatterSchema, { placeholders, report });
  const body = parseMarkdown(parts.body, file.endsWith('.md') ? 'md' : 'mdx', report);
  if (!body) return;
  const reportAt: ReportAt = (message, { position }) => report(message, { line: position?.start.line });
  rewrite(body, liftBlocks);
  checkBody(body, reportAt);
  fillIn(body, placeholders, reportAt);
  if (!textOf(body).trim()) report('has no text below its fields');
  if (!fields) return;

  const prose = [textOf(body), ...fields.faq.flatMap(({ question, answer }) => [question, answer])].join(' ');
  const words = prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  const contents = nameHeadings(body);
  return {
    ...fields,
    ...(fields.publishAt && { publishAt: withTime(fields.publishAt) }),
    slug: name,
    file,
    body: piecesOf(body),
    contents,
    minutes: Math.max(1, Math.round(words / wordsPerMinute)),
    quotedClaims: claimsQuotedIn(text),
    resources: resourcesIn(body),
  };
}
