import fc from 'fast-check';
import { history, undo } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { EditorState, TextSelection } from 'prosemirror-state';
import { expect, test } from 'vitest';
import { keepCells } from '../tables/cell-selection';
import { addColumn, addRow, deleteColumn, deleteRow, isRagged } from '../tables/commands';
import { catchUp, documentOf, lastLine } from './document';
import { guard } from './guard';

const line = (type, text) => ({ type, ...(text && { content: [{ type: 'text', text }] }) });
const paragraph = (text) => line('paragraph', text);
const table = (...rows) => ({
  type: 'table',
  content: rows.map((cells) => ({ type: 'row', content: cells.map((text) => line('cell', text)) })),
});
const list = (...items) => ({
  type: 'bulletList',
  content: items.map((block) => ({ type: 'item', content: [block] })),
});

const open = (blocks, ...plugins) =>
  EditorState.create({ doc: documentOf(blocks), plugins: [history(), keepCells, lastLine, ...plugins] });
const select = (state, from, to = from) =>
  state.apply(state.tr.setSelection(TextSelection.between(state.doc.resolve(from), state.doc.resolve(to))));
function run(state, command) {
  let next = state;
  command(state, (tr) => {
    next = state.apply(tr);
  });
  return next;
}
const cellsOf = (node: Node) => node.children.map((row) => row.children.map((cell) => cell.textContent));

test('text from outside arrives exactly, whatever the editor held', () => {
  // Few letters, so that much of the text repeats.
  const words = fc.stringMatching(/^[ab]{1,3}$/);
  const block = fc.oneof(
    words.map(paragraph),
    words.map((text) => ({ ...line('heading', text), attrs: { level: 2 } })),
    words.map((text) => ({ type: 'quote', content: [list(paragraph(text), paragraph('a'))] })),
    words.map((text) => ({ type: 'component', attrs: { name: 'Note', props: {} }, content: [paragraph(text)] })),
    fc.array(fc.tuple(words, words), { minLength: 1, maxLength: 3 }).map((rows) => table(...rows)),
  );
  const blocks = fc.array(block, { maxLength: 4 });
  fc.assert(
    fc.property(blocks, blocks, (held, arrived) => {
      const state = open(held);
      expect((catchUp(state, arrived) ?? state).doc.toJSON()).toEqual(documentOf(arrived).toJSON());
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('text from outside leaves the caret and Undo alone', () => {
  let state = select(open([paragraph('One'), paragraph('Two')]), 9);
  state = state.apply(state.tr.insertText(' more'));
  state = state.apply(catchUp(state, [paragraph('Zero'), paragraph('One'), paragraph('Two more')]));
  expect(state.doc.textBetween(0, state.selection.from, '|')).toBe('Zero|One|Two more');
  expect(run(state, undo).doc.textContent).toBe('ZeroOneTwo');
});

test('the saved form of what the editor holds changes nothing in it', () => {
  expect(catchUp(open([paragraph('A word '), paragraph('')]), [paragraph('A word')])).toBeUndefined();
});

test('typing over any selection keeps the other words, each in its own cell', () => {
  const start = open([paragraph('ab'), table(['cd', 'ef'], ['gh', 'ij']), list(paragraph('kl')), table(['mn', 'op'])]);
  const { doc } = start;
  for (let from = 1; from < doc.content.size; from++)
    for (let to = from; to < doc.content.size; to++) {
      const { selection, tr } = select(start, from, to);
      const after = tr.insertText('X').doc;
      const kept = [doc.textBetween(0, selection.from), doc.textBetween(selection.to, doc.content.size)];
      expect([after.textContent, isRagged(after)], `${from} to ${to}`).toEqual([kept.join('X'), false]);
    }
  expect(cellsOf(select(start, 8, 22).tr.insertText('X').doc.child(1))).toEqual([
    ['cX', ''],
    ['', 'j'],
  ]);
});

test('rows and columns come and go at the caret, and the table goes with the last of them', () => {
  const start = select(open([table(['a', 'b'], ['c', 'd'])]), 3);
  const after = (...commands) => commands.reduce(run, start).doc.child(0);
  expect(cellsOf(after(addRow(1), addColumn(0))).join(' / ')).toBe(',a,b / ,, / ,c,d');
  expect(cellsOf(after(addColumn(), addRow())).join(' / ')).toBe('a,b, / c,d, / ,,');
  expect(cellsOf(after(deleteRow, deleteColumn))).toEqual([['d']]);
  expect(after(deleteColumn, deleteColumn).type.name).toBe('paragraph');
});

test('a change past a limit, or one that takes a cell from a row, is refused with the reason', () => {
  const reasons = [];
  const refusing = guard(
    () => false,
    (reason) => reasons.push(reason),
  );
  const state = select(open([table(Array(30).fill('a'), Array(30).fill('b'))], refusing), 3);
  expect(run(state, addColumn()).doc).toBe(state.doc);
  expect(state.apply(state.tr.delete(2, 5)).doc).toBe(state.doc);
  expect(reasons).toEqual([expect.stringContaining('30 columns'), 'every row of a table needs all its cells']);
});
