import { placeholdersIn } from '../../lib/placeholders';
import type { Data } from '../data';
import type { FieldPath } from '../fault';
import type { ReadContext } from '../kind';
import { mapRichText } from '../rich-text/map-texts';
import { treeOf } from '../rich-text/running-text';
import type { RichNode } from '../rich-text/schema';
import { nameOf } from '../rich-text/walk';
import { validate } from '../validate';
import { type ContentsEntry, contentsOf } from './anchors';
import { checkBody } from './check-body';
import { withTime } from './dates';
import { withShortClaims, wordsOf } from './fill-in';
import { type FrontMatter, frontMatterSchema } from './front-matter';
import { type Piece, piecesOf } from './pieces';

export interface Article extends FrontMatter {
  slug: string;
  file: string;
  body: Piece[];
  contents: ContentsEntry[];
  minutes: number;
  quotedClaims: string[];
  /** The articles that this article's `<Resources>` components link to. */
  resources: { slug: string; field: FieldPath }[];
}

const wordsPerMinute = 200;

/** Checks an article's data, whose body is normalised, and reduces it to what rendering needs. */
export function readArticle(data: Data, context: Omit<ReadContext, 'block'>): Article | undefined {
  const { file, name, report } = context;
  const { body = [], ...written } = data as Data & { body?: RichNode[] };
  const placeholders = withShortClaims(context.placeholders);
  const fields = validate(written, frontMatterSchema, { placeholders, report });
  checkBody(body, placeholders, report);
  const text = body.map((node) => wordsOf(node, placeholders)).join(' ');
  if (!text.trim() && !body.some((node) => node.type === 'picture' || nameOf(node) === 'Video'))
    report('has no text', { field: ['body'] });
  if (!fields) return;

  const keys = placeholdersIn(JSON.stringify(written));
  const resources: Article['resources'] = [];
  mapRichText(body, (value, { control }, field) => {
    if (control === 'article') resources.push({ slug: value, field: ['body', ...field] });
    if (control === 'placeholder') keys.push(value);
    if (control === 'line') keys.push(...placeholdersIn(value));
    return value;
  });
  const claims = keys
    .map((key) => key.replace(/^claim\./, ''))
    .filter((id) => Object.hasOwn(placeholders, `claim.${id}`));

  const prose = [
    text,
    ...fields.faq.flatMap(({ question, answer }) => [
      question,
      ...treeOf(answer).map((node) => wordsOf(node, placeholders)),
    ]),
  ].join(' ');
  const words = prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  const contents = contentsOf(body, placeholders);
  return {
    ...fields,
    ...(fields.publishAt && { publishAt: withTime(fields.publishAt) }),
    slug: name,
    file,
    body: piecesOf(body, placeholders, contents),
    contents,
    minutes: Math.max(1, Math.round(words / wordsPerMinute)),
    quotedClaims: [...new Set(claims)],
    resources,
  };
}
