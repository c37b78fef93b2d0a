import fc from 'fast-check';
import { normaliseRichText } from '../../src/content/rich-text/normalise';
import { richText } from '../../src/content/rich-text/schema';
import { awkwardPieces } from './awkward-text';

export const text = (text, ...marks) => ({
  type: 'text',
  ...(marks.length && { marks: marks.map((mark) => (typeof mark === 'string' ? { type: mark } : mark)) }),
  text,
});
export const link = (href, title = '') => ({ type: 'link', attrs: { href, title } });
export const node = (type, content = [], attrs = undefined) => ({
  type,
  ...(attrs && { attrs }),
  ...(content.length && { content: content.map((child) => (typeof child === 'string' ? text(child) : child)) }),
});
export const paragraph = (...content) => node('paragraph', content);
export const table = (rows) =>
  node(
    'table',
    rows.map((cells) =>
      node(
        'row',
        cells.map((cell) => node('cell', [cell].flat().filter(Boolean), { align: '' })),
      ),
    ),
  );

/** Whatever means something to Markdown, to MDX, to another publishing tool, or to our reading of pasted text. */
const syntax = [
  ...'*_~`|!()$^1w •·\u00A0\uFFFD\u2028\uFEFF',
  ...[
    '**',
    '__',
    '~~',
    '```',
    '---',
    '===',
    '- ',
    '1. ',
    '2) ',
    '# ',
    '> ',
    '[ ] ',
    '[x] ',
    '| - |',
    '](',
    ']: ',
    '](/a b)',
  ],
  ...[
    'www.evil-bank.example',
    'https://evil.example',
    'a@b.example',
    '&amp;',
    '&#35;',
    '<b>',
    '</b>',
    '<br />',
    '<!--',
    '-->',
  ],
  ...[
    '{name}',
    '{{name}}',
    '{/*',
    '*/}',
    '<Note title="a">',
    '{{< x >}}',
    '{#a}',
    ':::',
    '!!! note',
    '[^1]',
    '[!NOTE]',
    '$$',
  ],
  ...[
    'C:',
    'C:\\',
    '\\\\host\\',
    '%A%',
    '..',
    '.ssh',
    '*.exe',
    '24*7',
    '__init__.py',
    'o\t',
    'import a from "b"',
    'word',
    'word',
  ],
];

const words = fc.string({ unit: fc.constantFrom(...awkwardPieces, ...syntax), minLength: 1, maxLength: 5 });
const usually = (...values) => fc.oneof(fc.constantFrom(...values), words);
const some = (item, maxLength = 3, minLength = 1) => fc.array(item, { minLength, maxLength });
const shape = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const attrs = (fields) => fc.record(fields, { noNullPrototype: true });

const mark = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .constantFrom('bold', 'italic', 'bold', 'italic', 'strike', 'superscript', 'subscript', 'code')
      .map((type) => ({ type })),
  },
  shape('link', { attrs: attrs({ href: usually('/tour', 'https://a.example/b c'), title: usually('') }) }),
);
const marks = some(mark, 3, 0).map((all) =>
  all.reduce((set, one) => richText.markFromJSON(one).addToSet(set), []).map((one) => one.toJSON()),
);

const inline = some(
  fc.oneof(
    { weight: 5, arbitrary: shape('text', { text: words }) },
    { weight: 5, arbitrary: shape('text', { marks, text: words }) },
    shape('lineBreak', { marks }),
    shape('placeholder', { attrs: attrs({ key: usually('name', 'claim.guideRoi') }), marks }),
    shape('comment', { attrs: attrs({ text: usually('Check this') }), marks }),
  ),
  5,
  0,
);

const cell = shape('cell', {
  attrs: attrs({ align: fc.constantFrom('', '', 'left', 'center', 'right') }),
  content: inline,
});

const { block } = fc.letrec((tie) => {
  const blocks = some(tie('block'), 2);
  const items = some(shape('item', { content: blocks }));
  const component = (name, content) =>
    shape('component', {
      attrs: attrs({ name, props: fc.dictionary(usually('title', 'caption'), words, { maxKeys: 2 }) }),
      content,
    });
  const prose = shape('paragraph', { content: inline });
  const step = component(fc.constant('Step'), some(prose, 1, 0));
  return {
    block: fc.oneof(
      { maxDepth: 3, depthSize: 'medium' },
      { weight: 6, arbitrary: prose },
      shape('heading', { attrs: attrs({ level: fc.integer({ min: 1, max: 6 }) }), content: inline }),
      shape('codeBlock', {
        attrs: attrs({ language: usually('', 'js') }),
        content: some(shape('text', { text: words }), 3, 0),
      }),
      shape('rule'),
      shape('picture', { attrs: attrs({ src: usually('/media/a.png'), alt: usually(''), caption: usually('') }) }),
      shape('table', { content: some(shape('row', { content: some(cell) })) }),
      shape('quote', { content: blocks }),
      { weight: 2, arbitrary: shape('bulletList', { content: items }) },
      shape('numberedList', { attrs: attrs({ start: fc.constantFrom(1, 1, 0, 9, 999_999_999) }), content: items }),
      component(usually('Note', 'Tab', 'Step', 'Checklist', 'Resources'), some(tie('block'), 2, 0)),
      component(fc.constant('Flow'), some(step)),
    ),
  };
});

/** Any blocks that fit the schema, with awkward text everywhere. Most would have faults as an article. */
export const anyRichText = some(block, 4);

/** The same, as it would be stored. */
export const normalisedRichText = anyRichText.map((nodes) => normaliseRichText(nodes));
