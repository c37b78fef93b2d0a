import { pathKey } from '../../content/addresses';
import { dayOf, timeOf } from '../../content/articles/dates';
import { wordsOf } from '../../content/articles/fill-in';
import { articleAdvice, articleLimits } from '../../content/articles/front-matter';
import type { Data } from '../../content/data';
import { nameOf } from '../../content/document-name';
import { normaliseRichText } from '../../content/rich-text/normalise';
import type { RichNode } from '../../content/rich-text/schema';
import { doubleBraces } from '../../lib/placeholders';
import { oneLine } from './html';
import type { Labels } from './labels';
import { paragraphOf } from './nodes';
import type { Place } from './places';
import type { Note, Post } from './post';
import { readBody } from './read-body';
import { referencesOf, type Surroundings } from './references';

const pageTitleLength = 120;
const openingLength = 160;

/** Cuts between words where it can, and leaves room for doubled braces. */
function within(text: string, most: number): string {
  const whole = doubleBraces(text);
  if (whole.length <= most) return whole;
  return `${whole.slice(0, most - 1).replace(/[\s,;:.]+\S{0,30}$|\p{Cs}$/u, '')}…`;
}

/** The first sentences of the text. */
function openingOf(body: RichNode[], most: number): string {
  const paragraphs = body.filter(({ type }) => type === 'paragraph');
  const words = (nodes: RichNode[]) =>
    oneLine(
      nodes
        .slice(0, 20)
        .map((node) => wordsOf(node, {}))
        .join(' '),
    );
  const text = words(paragraphs) || words(body.filter(({ type }) => type !== 'codeBlock'));
  return (text.length > most && /^.{40,}[.!?।](?= )/.exec(text.slice(0, most))?.[0]) || text;
}

function titleAndDescription(post: Post, body: RichNode[], note: Note) {
  const given = { title: oneLine(post.title), description: oneLine(post.description) };
  const limit = { ...articleLimits, ...(post.kind === 'page' && { title: pageTitleLength }) };
  const [title, description] = (['title', 'description'] as const).map((field) => {
    const [most, text] = [given[field] ? limit[field] : field === 'title' ? 70 : openingLength, given[field]];
    const fitted = within(text || openingOf(body, most) || given.title || 'Untitled', most);
    if (!text) note('changed', `It had no ${field}, and now has: ${fitted}`);
    else if (fitted !== doubleBraces(text))
      note('changed', `Its ${field} was cut to ${most} characters, from: ${text}`);
    return fitted;
  });
  return { title, description };
}

/** The page's title is its main heading already. */
const withoutTitle = ([first, ...rest]: RichNode[], title: string) =>
  !first || (first.type === 'heading' && oneLine(wordsOf(first, {})) === oneLine(title)) ? rest : [first, ...rest];

/** Adapts a post to the rules of its kind of document, and notes each change. */
export async function toDocument(
  around: Surroundings & { labels: Labels },
  post: Post,
  place: Place,
  note: Note,
): Promise<Data> {
  const { resolve, pictureAt, movedFiles } = referencesOf(around, post, place, note);
  const read = await resolve(withoutTitle(readBody(post.html, post.title || 'Video', note), post.title));
  const warning = post.hidden
    ? [paragraphOf({ type: 'comment', attrs: { text: `Not public on the old site. ${post.hidden}.` } })]
    : [];
  const body = normaliseRichText([...warning, ...read]);
  const words = titleAndDescription(post, body, note);
  const cover = post.cover ? await pictureAt(post.cover) : undefined;
  if (cover?.refusal) note('left out', `Its cover: ${post.cover} ${cover.refusal}.`);
  else if (cover && post.kind === 'page') note('left out', `Its cover, which is in Media as ${cover.address}.`);

  const moved = post.addresses.filter((from) => from.includes('?') || pathKey(from) !== place.address);
  const isServed = (from: string) => !from.includes('?') && around.places.served.has(pathKey(from));
  for (const from of moved.filter(isServed)) note('changed', `${from} is a page of this site already, and stays so.`);
  const old = [
    ...[...new Set(moved)].filter((from) => !isServed(from)).map((from) => ({ from })),
    ...[...movedFiles].filter(([from, to]) => from !== to).map(([from, to]) => ({ from, to })),
  ].map((row) => ({ ...row, from: row.from.replace(/[*{}]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`) }));
  const oldAddresses = old.length ? { oldAddresses: old } : {};

  if (post.kind === 'page') {
    const text = read.length ? [{ type: 'prose', paragraphs: body }] : [];
    return { path: place.address, ...words, ...oldAddresses, blocks: [{ type: 'hero', title: words.title }, ...text] };
  }
  for (const { field, message } of articleAdvice(words)) note('advice', `Its ${field} ${message}.`);
  if (post.slug && nameOf(place.file) !== post.slug) note('changed', `Its slug was "${post.slug}".`);
  const { published, updated } = post;
  if (!published && !post.hidden) note('advice', 'It had no date, so it shows the day on which it is published.');
  const author = around.labels.authorOf(post, note);
  return {
    ...words,
    ...(published && { published }),
    ...(published && updated && dayOf(updated) > dayOf(published) && { updated }),
    ...(published && post.hidden && timeOf(published) > Date.now() && { publishAt: published }),
    ...(author && { author }),
    ...(cover?.address && { cover: cover.address }),
    tags: around.labels.tagsOf(post, note),
    ...oldAddresses,
    body,
  };
}
