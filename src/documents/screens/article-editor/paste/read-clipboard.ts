import { Fragment, type Node, Slice } from 'prosemirror-model';
import type { Selection } from 'prosemirror-state';
import { visible } from '../../../../content/rich-text/normalise';
import { richText } from '../../../../content/rich-text/schema';
import { findPlaceholders, fitHeadings } from './fit';
import { inlineOf } from './flow';
import { findPictures } from './pictures';
import { readHtml } from './read-html';
import type { Report } from './report';
import { checkLimit, Refusal } from './size';
import type { Uploads } from './uploads';
import { parseHtml, revealWordObjects } from './word';

function plainText(clipboard: DataTransfer): string {
  const text = clipboard.getData('text/plain') || clipboard.getData('text/uri-list');
  checkLimit('characters', text.length);
  return visible(text);
}

/** An empty line ends a paragraph. */
const readText = (text: string, { $from }: Selection): Node[] =>
  text
    .split(/\n\s*\n/)
    .map((lines) => lines.replace(/^\n|\n$/g, ''))
    .filter(Boolean)
    .map((lines) => richText.node('paragraph', null, inlineOf(lines, $from.marks())));

function readFiles({ files }: DataTransfer, uploads: Uploads): Node[] {
  return [...files].map((file) => {
    // A file whose type the browser does not know is left for the library to judge.
    if (file.type && !file.type.startsWith('image/'))
      throw new Refusal(`${file.name} is not a picture. To bring in a document, copy its text and paste that`);
    return uploads.add(file);
  });
}

/** In HTML, a space at either end of a copied phrase looks like mere layout. The plain text shows whether it was copied. */
function withEdgeSpaces(paragraph: Node, text: string): Node {
  const space = (isThere: boolean) => (isThere ? [richText.text(' ')] : []);
  return paragraph.copy(
    Fragment.from([...space(text.startsWith(' ')), ...paragraph.children, ...space(text.endsWith(' '))]),
  );
}

function readBlocks(clipboard: DataTransfer, selection: Selection, report: Report, uploads: Uploads): Node[] {
  // Where there is HTML the plain text is never used, because it would bring back whatever the HTML hid.
  if (!clipboard.getData('text/html'))
    return clipboard.files.length ? readFiles(clipboard, uploads) : readText(plainText(clipboard), selection);
  const page = parseHtml(clipboard.getData('text/html'));
  revealWordObjects(page);
  const fileOf = findPictures(page, clipboard);
  const blocks = readHtml(page, report, (image, alt) => {
    const file = fileOf(image);
    return file && uploads.add(file, alt);
  });
  const [first, second] = blocks;
  if (!first) return readFiles(clipboard, uploads);
  return first.type.name === 'paragraph' && !second ? [withEdgeSpaces(first, clipboard.getData('text/plain'))] : blocks;
}

/** Reads what another program put on the clipboard. A paragraph at either end is open, to join the text at the caret. */
export function readClipboard(
  clipboard: DataTransfer,
  selection: Selection,
  placeholders: Set<string>,
  report: Report,
  uploads: Uploads,
): Slice {
  const blocks = fitHeadings(readBlocks(clipboard, selection, report, uploads), selection.$from);
  const content = Fragment.from(findPlaceholders(blocks, placeholders, report));
  const open = (block: Node | null) =>
    Number(block?.type.name === 'paragraph' || (blocks.length === 1 && block?.isTextblock));
  return new Slice(content, open(content.firstChild), open(content.lastChild));
}
