import {
  baseKeymap,
  chainCommands,
  joinTextblockForward,
  selectNodeBackward,
  selectNodeForward,
  toggleMark,
} from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import { undoInputRule } from 'prosemirror-inputrules';
import { keymap } from 'prosemirror-keymap';
import { liftListItem, sinkListItem, splitListItem } from 'prosemirror-schema-list';
import { type Command, Plugin, TextSelection } from 'prosemirror-state';
import { goToCell } from '../tables/commands';
import { insertInline, isBlockSelected } from './commands';
import { marks, nodes } from './document';
import type { OpenDialog } from './scope';

const when =
  (test: Command, command: Command): Command =>
  (...all) =>
    test(...all) && command(...all);

const inCell: Command = ({ selection }) => selection.$from.parent.type === nodes.cell;
const inInnerItem: Command = ({ selection: { $from } }) => $from.depth > 3 && $from.node(-3).type === nodes.item;
const atItemStart: Command = ({ selection: { empty, $from } }) =>
  empty && $from.depth > 1 && $from.node(-1).type === nodes.item && !$from.parentOffset && !$from.index(-1);

/** From a line with words, the first press selects a card. By default it would delete the card at once. */
const besideCard =
  (side: 1 | -1): Command =>
  ({ selection: { $from } }) =>
    $from.parent.isTextblock &&
    $from.parent.childCount > 0 &&
    Boolean($from.node(-1).maybeChild($from.index(-1) + side)?.isAtom);

/** Words typed over selected text take its bold or italic. Over a selection of the whole document they do not. */
const selectAllText: Command = ({ doc, tr }, dispatch) => {
  dispatch?.(tr.setSelection(TextSelection.between(doc.resolve(0), doc.resolve(doc.content.size))));
  return true;
};

const breakLine = insertInline(nodes.lineBreak.create());
const liftItem = liftListItem(nodes.item);

/** Typing while a card or a table is selected continues below it. By default it would replace the whole block. */
const typeBelowBlock = new Plugin({
  props: {
    handleTextInput: ({ state, dispatch }, _from, _to, text) =>
      isBlockSelected(state) && insertInline(state.schema.text(text))(state, dispatch),
  },
});

/** Where Tab has no list item to move and no cell to go to, it moves the focus as usual. */
export const keys = (openDialog: (dialog: OpenDialog) => void, isSimple = false) => [
  keymap({
    'Mod-z': undo,
    'Mod-y': redo,
    'Shift-Mod-z': redo,
    'Mod-a': when(() => isSimple, selectAllText),
    'Mod-b': toggleMark(marks.bold),
    'Mod-i': toggleMark(marks.italic),
    'Mod-.': toggleMark(marks.superscript),
    'Mod-,': toggleMark(marks.subscript),
    'Shift-Mod-x': toggleMark(marks.strike),
    // The browser would underline, which an article cannot store.
    'Mod-u': () => true,
    'Mod-k': () => {
      openDialog({ name: 'link' });
      return true;
    },
    Enter: chainCommands(when(inCell, breakLine), splitListItem(nodes.item)),
    'Shift-Enter': breakLine,
    Backspace: chainCommands(undoInputRule, when(atItemStart, liftItem), when(besideCard(-1), selectNodeBackward)),
    Delete: isSimple ? joinTextblockForward : when(besideCard(1), selectNodeForward),
    Tab: chainCommands(
      goToCell(1),
      when(() => !isSimple, sinkListItem(nodes.item)),
    ),
    'Shift-Tab': chainCommands(goToCell(-1), when(inInnerItem, liftItem)),
  }),
  keymap(baseKeymap),
  typeBelowBlock,
];
