import { Fragment, type Node, Slice } from 'prosemirror-model';
import { Plugin, type Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { DecorationSet, type EditorView } from 'prosemirror-view';
import { richText } from '../../../../content/rich-text/schema';
import { readCopy, writeCopy } from './copy';
import { findPlaceholders, fitHeadings } from './fit';
import { inlineOf } from './flow';
import { clearSelection, insertSlice, isInCell } from './insert';
import { readHtml } from './read-html';
import { Report } from './report';
import { checkLimit, Refusal } from './size';
import { mapPlaces, placeDecorations, placesKey, type Upload, Uploads } from './uploads';

interface Options {
  placeholders: Set<string>;
  upload: Upload;
  announce(text: string, failed?: boolean): void;
}

function plainText(clipboard: DataTransfer): string {
  const text = clipboard.getData('text/plain') || clipboard.getData('text/uri-list');
  checkLimit('characters', text.length);
  return text.replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\t\n]/gu, '');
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

/** Handles paste, drop, copy and cut in an article. */
export function pastePlugin(options: Options): Plugin {
  function read(clipboard: DataTransfer, selection: Selection, report: Report, uploads: Uploads): Slice {
    const copy = readCopy(clipboard);
    if (copy) return copy;
    let blocks = clipboard.getData('text/html') ? readHtml(clipboard, report, uploads) : [];
    if (!blocks.length) blocks = readFiles(clipboard, uploads);
    // The plain text would bring back whatever the HTML hid.
    if (!blocks.length && !clipboard.getData('text/html')) blocks = readText(plainText(clipboard), selection);
    const content = Fragment.from(findPlaceholders(fitHeadings(blocks, selection.$from), options.placeholders));
    const open = (block: Node | null) =>
      Number(block?.type.name === 'paragraph' || (blocks.length === 1 && block?.isTextblock));
    return new Slice(content, open(content.firstChild), open(content.lastChild));
  }

  async function receive(view: EditorView, clipboard: DataTransfer, tr: Transaction) {
    const report = new Report();
    const uploads = new Uploads();
    try {
      const { $from, $to } = tr.selection;
      const code = $from.parent.type.spec.code && $from.sameParent($to) && plainText(clipboard);
      if (code) tr.insertText(code);
      else {
        const slice = read(clipboard, tr.selection, report, uploads);
        if (slice.content.size) insertSlice(tr, slice, report);
      }
      checkLimit('characters', tr.doc.textContent.length);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return options.announce(`Nothing was pasted: ${error.message}.`, true);
    }
    if (uploads.size) uploads.takePlaces(tr);
    view.dispatch(tr.scrollIntoView());

    const { sentences, failed } = report;
    const pictures = uploads.size === 1 ? 'a picture' : `${uploads.size} pictures`;
    if (!uploads.size) return sentences.length && options.announce(sentences.join(' '), failed);
    options.announce(`Adding ${pictures}…`);
    const failures = await uploads.send(view, options.upload);
    const outcome = failures.length ? failures : [`Added ${pictures} to the library.`];
    options.announce([...outcome, ...sentences].join(' '), failed || failures.length > 0);
  }

  function copy(view: EditorView, event: ClipboardEvent) {
    if (!event.clipboardData || view.state.selection.empty) return false;
    event.preventDefault();
    writeCopy(view, view.state.selection.content(), event.clipboardData);
    if (event.type === 'cut' && view.editable)
      view.dispatch(clearSelection(view.state.tr).scrollIntoView().setMeta('uiEvent', 'cut'));
    return true;
  }

  function drop(view: EditorView, event: DragEvent) {
    const pos = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos;
    if (!event.dataTransfer || !view.editable || pos === undefined) return false;
    const { tr, selection, doc } = view.state;
    const dragging: { move: boolean; node?: Selection } | null = view.dragging;
    // ProseMirror moves content well by itself, except into and out of tables.
    if (
      dragging &&
      ![selection.$from, selection.$to, doc.resolve(pos)].some(
        (end) => isInCell(end) || /table|row/.test(end.parent.type.name),
      )
    )
      return false;
    event.preventDefault();
    if (dragging?.move) {
      const moved = dragging.node ?? selection;
      if (pos >= moved.from && pos <= moved.to) return true;
      clearSelection(tr.setSelection(moved));
    }
    const $pos = tr.doc.resolve(tr.mapping.map(pos));
    void receive(
      view,
      event.dataTransfer,
      tr.setSelection(TextSelection.between($pos, $pos)).setMeta('uiEvent', 'drop'),
    );
    view.focus();
    return true;
  }

  return new Plugin({
    key: placesKey,
    state: { init: () => [], apply: mapPlaces },
    view(view) {
      // ProseMirror clears a drag's data as it starts, so this must run after its own listener.
      const onDrag = ({ dataTransfer }: DragEvent) =>
        view.dragging && dataTransfer && writeCopy(view, view.dragging.slice, dataTransfer);
      view.dom.addEventListener('dragstart', onDrag);
      return { destroy: () => view.dom.removeEventListener('dragstart', onDrag) };
    },
    props: {
      decorations: (state) => DecorationSet.create(state.doc, placeDecorations(placesKey.getState(state) ?? [])),
      // `handlePaste` and `handleDrop` run only after ProseMirror has parsed the HTML, whatever its size.
      handleDOMEvents: {
        copy,
        cut: copy,
        drop,
        paste(view, event) {
          if (!event.clipboardData || !view.editable) return false;
          event.preventDefault();
          void receive(view, event.clipboardData, view.state.tr.setMeta('uiEvent', 'paste'));
          return true;
        },
      },
    },
  });
}
