import type { ResolvedPos } from 'prosemirror-model';
import { Plugin, type Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { DecorationSet, type EditorView } from 'prosemirror-view';
import { limitFault } from '../../../../content/rich-text/limit-fault';
import { readCopy, writeCopy } from './copy';
import { clearSelection, insertSlice } from './insert';
import { readClipboard } from './read-clipboard';
import { Report } from './report';
import { Refusal } from './size';
import { mapPlaces, placeDecorations, placesKey, type Upload, Uploads } from './uploads';

interface Options {
  placeholders: Set<string>;
  /** Absent where pictures have no place. */
  upload?: Upload;
  announce(text: string, failed?: boolean): void;
}

const isInTable = ({ parent }: ResolvedPos) => ['table', 'row', 'cell'].includes(parent.type.name);

/** Handles paste, drop, copy and cut in an article. */
export function pastePlugin(options: Options): Plugin {
  async function receive(view: EditorView, clipboard: DataTransfer, tr: Transaction) {
    const report = new Report();
    const uploads = new Uploads();
    try {
      const slice =
        readCopy(clipboard) ?? readClipboard(clipboard, tr.selection, options.placeholders, report, uploads);
      if (slice.content.size) insertSlice(tr, slice, report);
      const fault = limitFault(tr.doc.content.toJSON());
      if (fault) throw new Refusal(fault);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return options.announce(`Nothing was pasted: ${error.message}.`, true);
    }
    const { upload } = options;
    if (upload && uploads.size) uploads.takePlaces(tr);
    if (!upload) tr.doc.descendants(({ type }) => void (type.name === 'picture' && report.leftOut('unplaced')));
    const before = view.state.doc;
    view.dispatch(tr.scrollIntoView());
    // The editor has refused the change, and said why.
    if (tr.docChanged && view.state.doc === before) return;

    const { sentences, failed } = report;
    const pictures = uploads.size === 1 ? 'a picture' : `${uploads.size} pictures`;
    if (!upload || !uploads.size) return sentences.length && options.announce(sentences.join(' '), failed);
    options.announce(`Adding ${pictures}…`);
    const failures = await uploads.send(view, upload);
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
    if (dragging && ![selection.$from, selection.$to, doc.resolve(pos)].some(isInTable)) return false;
    event.preventDefault();
    if (dragging?.move) {
      const moved = dragging.node ?? selection;
      if (pos >= moved.from && pos <= moved.to) return true;
      clearSelection(tr.setSelection(moved));
    }
    const $pos = tr.doc.resolve(tr.mapping.map(pos));
    tr.setSelection(TextSelection.between($pos, $pos)).setMeta('uiEvent', 'drop');
    void receive(view, event.dataTransfer, tr);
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
