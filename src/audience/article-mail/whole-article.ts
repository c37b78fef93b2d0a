import { renderToStaticMarkup } from 'react-dom/server';
import type { Piece } from '../../content/articles/pieces';
import type { Article } from '../../content/kinds/articles';
import { paletteOf } from '../../content/palette';
import { anyBlock } from '../../content/parts';
import { placeholdersOf, readDocument } from '../../content/read-content';
import { perObject } from '../../lib/memo';
import type { Served } from '../../publishing/served';
import { type Addresses, plainPieces } from './plain-pieces';
import { shorten } from './shorten';
import { mailHtml } from './write-html';
import { mailText } from './write-text';

/**
 * Gmail hides whatever follows 102 KB, and so would hide the unsubscribe link. This leaves room for the frame, and for
 * an encoding that adds a third.
 */
const maxBytes = 70_000;

/** The published text is not in the snapshot, but beside it in the cache, under its version. */
function publishedArticle({ snapshot, database }: Served, slug: string) {
  const file = `articles/${slug}.mdx`;
  const json = database.get(`${snapshot.versions.get(file)}`);
  const read = json && readDocument(file, JSON.parse(`${json}`), placeholdersOf(snapshot.shared), anyBlock);
  return read?.value as Article | undefined;
}

/** An article's text for a mail, as HTML and as paragraphs. `rest` is set if it is too long, as `shorten` sets it. */
export function wholeArticle(served: Served, slug: string, addresses: Addresses) {
  const article = publishedArticle(served, slug);
  if (!article) return;
  const colour = paletteOf(served.snapshot.shared.brand.colour);
  const measure = (piece: Piece) => Buffer.byteLength(renderToStaticMarkup(mailHtml([piece], colour)));
  const measured = perObject<Exclude<Piece, string>, number>(measure);
  function fits(pieces: Piece[]) {
    let room = maxBytes;
    return pieces.every((piece) => {
      room -= typeof piece === 'string' ? measure(piece) : measured(piece);
      return room >= 0;
    });
  }
  const { kept, rest } = shorten(plainPieces(article, served.snapshot, addresses), fits);
  return { html: mailHtml(kept, colour), paragraphs: mailText(kept), rest };
}
