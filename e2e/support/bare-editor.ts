// Runs in the browser: an editor with the paste plugin and Undo, and nothing else.
import { history, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { AllSelection, EditorState, TextSelection } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { richText } from '../../src/content/rich-text/schema';
import { pastePlugin } from '../../src/documents/screens/article-editor/paste/plugin';

const signs = { bold: '**', italic: '_', strike: '~~', superscript: '^', subscript: '~', code: '`' };
const marked = (text, { type, attrs }) =>
  type.name === 'link' ? `[${text}](${attrs.href})` : signs[type.name] + text + signs[type.name];

/** Writes a node on one line, in a notation like Markdown's. */
function outline(node) {
  const { attrs } = node;
  const inner = (separator) => node.children.map(outline).join(separator);
  const text = {
    text: () => node.text,
    lineBreak: () => '⏎',
    placeholder: () => `<${attrs.key}>`,
    comment: () => `note(${attrs.text})`,
    paragraph: () => inner(''),
    cell: () => inner(''),
    heading: () => `${'#'.repeat(attrs.level)} ${inner('')}`,
    codeBlock: () => `code:${attrs.language}(${node.textContent})`,
    bulletList: () => `ul(${inner('; ')})`,
    numberedList: () => `ol${attrs.start}(${inner('; ')})`,
    item: () => inner(' '),
    quote: () => `quote(${inner(' ¶ ')})`,
    table: () => `table(${inner(' / ')})`,
    row: () => inner('|'),
    rule: () => '---',
    picture: () => `picture(${[attrs.src, attrs.alt, attrs.caption].filter(Boolean).join(', ')})`,
    component: () => `${attrs.name}(${inner(' ¶ ')})`,
  }[node.type.name]();
  return node.marks.reduceRight(marked, text);
}

const view = new EditorView(document.body, { state: EditorState.create({ schema: richText }) });
const transfer = (data, files = []) => {
  const result = new DataTransfer();
  for (const [type, value] of Object.entries(data)) result.setData(type, value);
  for (const [name, type] of files) result.items.add(new File([name], name, { type }));
  return result;
};

const editor = {
  view,
  messages: [],
  /** One function for each upload under way, which ends it, or fails it with a message. */
  uploads: [],

  open(content = [{ type: 'paragraph' }]) {
    editor.messages = [];
    const paste = pastePlugin({
      placeholders: new Set(['name']),
      announce: (text, failed) => editor.messages.push(failed ? `! ${text}` : text),
      upload: async (file) => {
        const failure = await new Promise((end) => editor.uploads.push(end));
        if (failure) throw new Error(failure);
        return { address: `/media/${await file.text()}`, alt: '' };
      },
    });
    const doc = richText.nodeFromJSON({ type: 'doc', content });
    view.updateState(EditorState.create({ doc, plugins: [paste, history(), keymap({ 'Mod-z': undo })] }));
    view.focus();
  },

  paste(data, files) {
    view.dom.dispatchEvent(new ClipboardEvent('paste', { clipboardData: transfer(data, files), cancelable: true }));
  },

  drop(pos, data, files) {
    const { left, top } = view.coordsAtPos(pos);
    const options = { dataTransfer: transfer(data, files), clientX: left, clientY: top + 2, cancelable: true };
    view.dom.dispatchEvent(new DragEvent('drop', options));
  },

  /** Selects from « to », or puts the caret at «, and removes those signs. Without them, selects everything. */
  select() {
    const { tr } = view.state;
    const [from, to = from] = ['«', '»'].map((sign) => {
      let found: number | undefined;
      tr.doc.descendants(({ text }, pos) => {
        if (text?.includes(sign)) found = pos + text.indexOf(sign);
      });
      if (found !== undefined) tr.delete(found, found + 1);
      return found;
    });
    view.dispatch(tr.setSelection(from ? TextSelection.create(tr.doc, from, to) : new AllSelection(tr.doc)));
  },

  read() {
    view.state.doc.check();
    return view.state.doc.children.map(outline).join(' ¶ ');
  },
};

Object.assign(window, { editor });
