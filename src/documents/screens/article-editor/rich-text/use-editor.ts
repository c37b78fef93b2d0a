import { dropCursor } from 'prosemirror-dropcursor';
import { gapCursor } from 'prosemirror-gapcursor';
import { history } from 'prosemirror-history';
import { EditorState } from 'prosemirror-state';
import { type EditorProps, EditorView } from 'prosemirror-view';
import { useLayoutEffect, useRef, useState } from 'react';
import { withShortClaims } from '../../../../content/articles/fill-in';
import { sameData } from '../../../../content/data';
import { announce } from '../../../../desk/ui/announce';
import { uploadMedia } from '../../media/upload';
import { useEditorSite } from '../../site';
import { pastePlugin } from '../paste/plugin';
import { keepCells, outlineCell } from '../tables/cell-selection';
import { catchUp, documentOf, isFromOutside, lastLine, nodes, savedBlocks } from './document';
import { faultMarks } from './fault-marks';
import { guard } from './guard';
import { keys } from './keys';
import { isSimple, type OpenDialog, type RichTextProps } from './scope';
import { keepSimple } from './simple-text';
import { typingShortcuts } from './typing-shortcuts';

/** Keeps the caret clear of the toolbar above it and of the notice below. */
const clearance = { top: 110, bottom: 80, left: 5, right: 5 };

function attributesOf({ label, hint, readOnly, wiring = {} }: RichTextProps, { doc }: EditorState) {
  const isEmpty = doc.content.size === 2 && doc.firstChild?.type === nodes.paragraph;
  return {
    ...Object.fromEntries(Object.entries(wiring).map(([name, value]) => [name, `${value}`])),
    class: 'prose',
    role: 'textbox',
    tabindex: '0',
    'aria-label': label,
    'aria-multiline': 'true',
    'aria-readonly': `${Boolean(readOnly)}`,
    ...(hint && isEmpty && !readOnly && { 'aria-placeholder': hint }),
  };
}

/** Mounts ProseMirror on `place`, and keeps it and `props.value` in step. */
export function useEditor(
  props: RichTextProps,
  nodeViews: EditorProps['nodeViews'],
  openDialog: (dialog: OpenDialog) => void,
) {
  const { placeholders } = useEditorSite();
  const place = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  /** The value that the editor is known to hold, which saves comparing it at every keystroke. */
  const held = useRef(props.value);
  const [editor, setEditor] = useState<{ view: EditorView; state: EditorState }>();
  useLayoutEffect(() => {
    latest.current = props;
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new editor would lose the caret and the undo history
  useLayoutEffect(() => {
    const { size } = props;
    // In a page's field, what is typed stays as typed: `*` is a star, and `{name}` is read when the field is stored.
    const isField = size === 'block' || isSimple(size);
    const known = new Set(isField ? [] : Object.keys(withShortClaims(placeholders)));
    const isReadOnly = () => Boolean(latest.current.readOnly);
    const plugins = [
      guard(isReadOnly, (reason) => announce(`Nothing was changed: ${reason}.`, 'failure')),
      pastePlugin({
        placeholders: known,
        upload: isSimple(size) ? undefined : uploadMedia,
        announce: (text, failed) => announce(text, failed ? 'failure' : 'success'),
      }),
      ...(isField ? [] : [typingShortcuts(known, size === 'article')]),
      ...(isSimple(size) ? [keepSimple(size === 'lists')] : []),
      ...keys(openDialog, isSimple(size)),
      history(),
      gapCursor(),
      dropCursor({ color: 'var(--color-accent)', width: 2 }),
      keepCells,
      outlineCell,
      lastLine,
      faultMarks,
    ];
    const view: EditorView = new EditorView(place.current, {
      state: EditorState.create({ doc: documentOf(props.value), plugins }),
      nodeViews,
      editable: () => !isReadOnly(),
      attributes: (state) => attributesOf(latest.current, state),
      scrollMargin: clearance,
      scrollThreshold: clearance,
      handleDOMEvents: {
        // In read-only text a link is live, and would lead away from the editor.
        click: (_, event) => void ((event.target as Element).closest('a') && event.preventDefault()),
        // ProseMirror would cancel Escape, which must still close a card's form.
        keydown: (_, { key }) => key === 'Escape',
      },
      dispatchTransaction(tr) {
        // An upload can finish after its editor has closed.
        if (view.isDestroyed) return;
        const before = view.state.doc;
        view.updateState(view.state.apply(tr));
        setEditor({ view, state: view.state });
        if (view.state.doc === before || isFromOutside(tr)) return;
        const saved = savedBlocks(view.state.doc.content);
        if (sameData(saved, held.current)) return;
        held.current = saved;
        latest.current.onChange(saved);
      },
    });
    setEditor({ view, state: view.state });
    return () => view.destroy();
  }, []);

  const view = editor?.view;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the view reads these again when its props are set
  useLayoutEffect(() => view?.setProps({}), [view, props.readOnly, props.label, props.wiring?.['aria-invalid']]);

  useLayoutEffect(() => {
    if (!view || props.value === held.current) return;
    held.current = props.value;
    const tr = catchUp(view.state, props.value);
    if (tr) view.dispatch(tr);
  }, [view, props.value]);

  return { place, editor };
}
