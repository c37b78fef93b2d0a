import type { Part, Piece } from '../../content/articles/pieces';
import { raised } from '../../content/rich-text/raised';
import { wordsOfPiece } from './plain-pieces';

const blockTag = /^(p|h\d|ul|ol|blockquote|pre|table|hr|img|box|aside)$/;

const indented = (text: string, first: string, rest = first) =>
  text
    .split('\n')
    .map((line, at) => ((at ? rest : first) + line).trimEnd())
    .join('\n');

function inline(piece: Piece): string {
  if (typeof piece === 'string') return piece;
  const text = (piece.children ?? []).map(inline).join('');
  const address = piece.props?.href?.replace(/^(mailto|tel):/, '');
  if (address) return address.replace(/\/$/, '') === text.replace(/\/$/, '') ? text : `${text} <${address}>`;
  // Struck words are marked, because as plain text they would say the opposite.
  return { br: '\n', sup: raised(text), del: `~~${text}~~` }[piece.tag] ?? text;
}

/** Columns do not line up in a mail program's font, so each cell is given with its heading. */
function table(rows: Part[]): string {
  const cellsOf = ({ children = [] }: Part) => children as Part[];
  const [first, ...rest] = rows.map(cellsOf);
  const hasHead = first?.[0]?.tag === 'th' && rest.length > 0;
  const labels = hasHead ? first.map(wordsOfPiece) : [];
  const labelled = (cell: Part, at: number) => (labels[at] ? `${labels[at]}: ` : '') + inline(cell);
  return (hasHead ? rest : rows.map(cellsOf)).map((cells) => cells.map(labelled).join('\n')).join('\n\n');
}

function block(part: Part): string {
  const { tag, props = {}, children = [] } = part;
  switch (tag) {
    case 'h2':
    case 'h3':
      return `${inline(part)}\n${(tag === 'h2' ? '=' : '-').repeat(Math.min(inline(part).length, 40))}`;
    case 'ul':
    case 'ol': {
      const items = (children as Part[]).map((item, at) => {
        const mark = tag === 'ul' ? '- ' : `${Number(props.start ?? 1) + at}. `;
        return indented(mailText(item.children ?? []).join('\n'), mark, ' '.repeat(mark.length));
      });
      return items.join('\n');
    }
    case 'blockquote':
      return indented(mailText(children).join('\n\n'), '> ');
    case 'box':
      return mailText(children).join('\n\n');
    case 'pre':
      return indented(wordsOfPiece(part), '    ');
    case 'table':
      return table(children as Part[]);
    case 'hr':
      return '* * *';
    case 'img':
      return `[Picture${props.alt && `: ${props.alt}`}] <${props.src}>`;
    default:
      return inline(part);
  }
}

/** Writes what `plainPieces` gives as paragraphs of plain text. */
export function mailText(pieces: Piece[]): string[] {
  const paragraphs = [''];
  for (const piece of pieces)
    if (typeof piece !== 'string' && blockTag.test(piece.tag)) paragraphs.push(block(piece), '');
    else paragraphs[paragraphs.length - 1] += inline(piece);
  return paragraphs.filter((text) => text.trim());
}
