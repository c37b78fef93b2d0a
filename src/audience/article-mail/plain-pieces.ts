import { decodeAddress } from '../../content/addresses';
import { faqId } from '../../content/articles/anchors';
import { slugsIn } from '../../content/articles/components';
import { authorOf } from '../../content/articles/library';
import type { Part, Piece } from '../../content/articles/pieces';
import type { Article } from '../../content/kinds/articles';
import { withFigure } from '../../content/kinds/claims';
import { wordsIn } from '../../content/languages/languages';
import { videoIn } from '../../content/video';
import { fill } from '../../lib/placeholders';
import { mailPicturePath, mailWidth } from '../../render/media/mail-copy';
import type { Snapshot } from '../../render/snapshot';
import { articlePath } from '../../site/blog/addresses';
import { piecesIn } from '../../site/ui/rich-text';

// A mail has no scripts and little CSS, so each component becomes ordinary HTML. Two tags are our own: `box` sets its
// content apart, and `aside` is a line of small print.

const make = (tag: string, children: Piece[], props?: Part['props']): Part => ({ tag, props, children });
const bold = (text = '') => make('strong', [text]);
const lineBreak: Part = { tag: 'br' };
const partsOf = ({ children = [] }: Part) => children as Part[];

export const wordsOfPiece = (piece: Piece): string =>
  typeof piece === 'string' ? piece : piece.tag === 'br' ? ' ' : (piece.children ?? []).map(wordsOfPiece).join('');

export interface Addresses {
  /** The absolute address of a link in the article. */
  linkTo(href: string): string;
  siteUrl: string;
}

/** All that an article's page says between its title and its closing pitch, in plain tags with absolute addresses. */
export function plainPieces(
  article: Article,
  { shared, articles, assets, files }: Pick<Snapshot, 'shared' | 'articles' | 'assets' | 'files'>,
  { linkTo, siteUrl }: Addresses,
): Piece[] {
  const { articles: words, blocks } = wordsIn(shared);
  const all = (pieces: Piece[] = []) => pieces.flatMap(plain);
  const link = (text: string, href: string) => make('a', [text], { href: linkTo(href) });
  const caption = (text?: string) => (text ? [make('aside', [text])] : []);

  function picture(src = '', alt = ''): Part {
    const address = decodeAddress(src);
    const { width = mailWidth, animated } = assets.pictures?.[address] ?? {};
    const path = animated && /\.gif$/i.test(address) ? address : mailPicturePath(address);
    if (!files.has(path)) return make('aside', [alt]);
    return { tag: 'img', props: { src: siteUrl + encodeURI(path), alt, width: `${Math.min(width, mailWidth)}` } };
  }

  function diagram(part: Part, tag: 'ol' | 'ul', lead: (props: Record<string, string>) => string): Part[] {
    const items = partsOf(part).map(({ props = {}, children }) =>
      make('li', [bold(lead(props)), ...(children ? [lineBreak, ...all(children)] : [])]),
    );
    return [make('box', [make(tag, items)]), ...caption(part.props?.caption)];
  }

  /** More than three columns of words do not fit across a phone, so each row is then a list of its cells. */
  function table(part: Part): Part {
    const [head = [], ...rows] = partsOf(part).flatMap(partsOf).map(partsOf);
    const isNarrow = head.length <= 3 || [head, ...rows].every((row) => row.map(wordsOfPiece).join(' ').length <= 36);
    const cell = (tag: string) => (each: Part) =>
      make(tag, all(each.children), each.props?.align ? { align: each.props.align } : {});
    if (isNarrow || rows.length === 0)
      return make('table', [make('tr', head.map(cell('th'))), ...rows.map((row) => make('tr', row.map(cell('td'))))]);
    const labels = head.map(wordsOfPiece);
    const stacked = (row: Part[]) =>
      row.flatMap(({ children }, at) => [
        ...(at ? [lineBreak] : []),
        ...(labels[at] ? [bold(`${labels[at]}: `)] : []),
        ...all(children),
      ]);
    return make(
      'table',
      rows.map((row) => make('tr', [make('td', stacked(row))])),
    );
  }

  function plain(piece: Piece): Piece | Piece[] {
    if (typeof piece === 'string') return piece;
    const { tag, props = {}, children } = piece;
    switch (tag) {
      case 'a':
        return make('a', all(children), { href: linkTo(`${props.href}`) });
      case 'Unbroken':
        return all(children);
      case 'Table':
        return table(piece);
      case 'Code':
        return make('pre', wordsOfPiece(piece).split(/(?<=\n)/));
      case 'Picture':
        return [picture(props.src, props.alt), ...caption(props.caption)];
      case 'Note':
        return make('box', [make('p', [bold(props.title)]), ...all(children)]);
      case 'Flow':
        return diagram(piece, 'ol', ({ title = '' }) => title);
      case 'Layers':
        return diagram(piece, 'ul', ({ title = '' }) => title);
      case 'Bars':
        return diagram(piece, 'ul', ({ text = '' }) => text);
      case 'Timeline':
        return diagram(piece, 'ul', ({ time, lane, tone }) =>
          [time, lane, words.tones[tone as keyof typeof words.tones]].filter(Boolean).join(' · '),
        );
      case 'Tabs':
        return partsOf(piece).flatMap((tab) => [make('h4', [`${tab.props?.title}`]), ...all(tab.children)]);
      case 'Checklist':
        return make('box', [make('p', [bold(props.title)]), make('ul', all(children))]);
      case 'Video': {
        const play = link(fill(blocks.play, { title: `${props.title}` }), videoIn(`${props.url}`)?.page ?? '');
        return make('box', [make('p', [play])]);
      }
      case 'Resources': {
        const found = slugsIn(props.slugs).flatMap((slug) => articles.find((each) => each.slug === slug) ?? []);
        return found.map(({ slug, title, description }) =>
          make('p', [link(title, articlePath(slug)), lineBreak, description]),
        );
      }
      case 'DatasheetBanner': {
        const { title, text, action } = words.datasheetBanner;
        return make('box', [
          make('p', [bold(title), lineBreak, text, lineBreak, link(action.label, `/forms/${action.form}`)]),
        ]);
      }
      default:
        return { tag, props, ...(children && { children: all(children) }) };
    }
  }

  const questions = article.faq.flatMap(({ question, answer }) => [make('h4', [question]), ...all(piecesIn(answer))]);
  const measured = Object.entries(shared.claims).flatMap(([id, claim]) =>
    claim.measured && article.quotedClaims.includes(id)
      ? caption(`${withFigure(claim).value} ${claim.label}. ${blocks.measured} ${claim.measured}`)
      : [],
  );
  const author = article.author && authorOf(article, shared.authors);
  return [
    ...caption(author ? `${author.name}, ${author.role}` : undefined),
    ...caption(article.sampleData ? words.sampleData : undefined),
    ...all(article.body),
    ...(questions.length ? [make('h2', [words.faq], { id: faqId }), ...questions] : []),
    ...measured,
  ];
}
