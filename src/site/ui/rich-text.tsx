import { createElement, type ReactNode } from 'react';
import { wordsOf } from '../../content/articles/fill-in';
import { type Part, type Piece, piecesOf } from '../../content/articles/pieces';
import { isTree, paragraphsOf, type RunningText } from '../../content/rich-text/running-text';
import { fill, type Placeholders } from '../../lib/placeholders';

/** A field's paragraphs and lists, in the form in which an article's body is rendered. */
export const piecesIn = (text: RunningText, slots: Placeholders = {}) =>
  (isTree(text)
    ? piecesOf(text, slots)
    : paragraphsOf(text).map((line) => ({ tag: 'p', children: [fill(line, slots)] }))) as Part[];

/** A field's words alone, for an attribute, a key or structured data. */
export const plainText = (text: RunningText) =>
  isTree(text) ? wordsOf({ type: 'doc', content: text }, {}) : [text].flat().join(' ');

const draw = (pieces: Piece[] = []): ReactNode[] =>
  pieces.map((piece, key) =>
    typeof piece === 'string'
      ? piece
      : createElement(piece.tag, { ...piece.props, key }, piece.children && draw(piece.children)),
  );

interface RichTextProps {
  text: RunningText | undefined;
  /** The element to use in place of a `p`, or of the `div` round several paragraphs. */
  as?: 'dd' | 'li' | 'blockquote';
  /** Begins the first paragraph, as a label in bold does. */
  lead?: ReactNode;
  /** The values of the field's `slots`. */
  slots?: Placeholders;
  className?: string;
}

/** Shows a `runningText` field, or nothing if it is not set. It may hold links, so keep it out of a link or a `p`. */
export function RichText({ text, as, lead, slots, className = '' }: RichTextProps) {
  if (!text) return null;
  const pieces = piecesIn(text, slots);
  const opening = pieces[0]?.tag === 'p' ? pieces.shift() : undefined;
  const Tag = as ?? (pieces.length ? 'div' : 'p');
  const first = (lead || opening) && (
    <>
      {lead}
      {lead && ' '}
      {draw(opening?.children)}
    </>
  );
  return (
    <Tag className={(isTree(text) || pieces.length ? `formatted ${className}` : className).trim() || undefined}>
      {pieces.length && first ? <p>{first}</p> : first}
      {draw(pieces)}
    </Tag>
  );
}
