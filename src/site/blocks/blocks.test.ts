import { expect, test } from 'vitest';
import { withPictures } from '../../../test/support/documents';
import { shared } from '../../../test/support/shared-documents';
import { drawings } from '../drawings';
import { createSiteView, renderBlocks } from '../render';
import { blocks } from '.';
import { starterTextsIn } from './starter-text';

const sampleOf = (type, changes = {}) => ({ type, ...withPictures(blocks.find(type).sample), ...changes });

function render(data, { vendor = {}, claims = {} } = {}) {
  const site = { ...shared, vendor: { ...shared.vendor, ...vendor }, claims: { ...shared.claims, ...claims } };
  const view = createSiteView(site, { css: '', script: '/main.js', font: '/font.woff2' }, { path: '/page' });
  const html = renderBlocks(
    view,
    { title: 'Page' },
    data.map((block) => blocks.schema.parse(block)),
  );
  return /<main.*<\/main>/s.exec(html)[0];
}

// Publishing rejects these blocks in any other position, because the page would have no h1, or two.
const onlyFirst = ['datasheet', 'legal', 'blog-index'];
const neverFirst = ['tour', 'calculator', 'incident-reporting'];

test.each(blocks.entries.map(({ type }) => type))(
  'the sample of %s is valid, and has one h1 and no skipped heading level in any position',
  (type) => {
    const first = neverFirst.includes(type) ? [] : [[sampleOf(type)]];
    const later = onlyFirst.includes(type) ? [] : [[sampleOf('hero'), sampleOf(type)]];
    for (const page of [...first, ...later]) {
      const html = render(page);
      const levels = [...html.matchAll(/<h(\d)/g)].map(([, level]) => Number(level));
      expect(levels.lastIndexOf(1)).toBe(0);
      expect(levels.filter((level, index) => level > levels[index - 1] + 1)).toEqual([]);
      expect(html).not.toMatch(/undefined|NaN|\[object/);
    }
  },
);

test.each(blocks.entries.filter(({ schema }) => 'anchor' in schema.shape).map(({ type }) => type))(
  '%s can be linked to',
  (type) => {
    expect(render([sampleOf(type, { anchor: 'here' })])).toContain('id="here"');
  },
);

const biographies = ['Chair', 'Treasurer'].map((role) => ({ role, text: `Life of the ${role}.` }));
const leaders = (...people) =>
  render([sampleOf('leaders', { biographies })], {
    vendor: { leaders: people.map((person) => ({ name: 'A. N. Other', profileUrl: '', ...person })) },
  });

test('a leader has the biography of their role in any order, and one with a new role gets none', () => {
  expect(leaders({ role: 'Treasurer' }, { role: 'Chair' })).toMatch(/Life of the Treasurer.*Life of the Chair/);
  expect(leaders({ role: 'Adviser' }, { role: 'Treasurer' })).not.toContain('Life of the Chair');
});

test('a leader with no name is a labelled sample with no link; a named one is shown and linked', () => {
  const blank = leaders({ role: 'Chair', name: '' });
  expect(blank).toContain(shared.words.en.shell.sample);
  expect(blank).not.toContain('<a ');
  const named = leaders({ role: 'Chair', profileUrl: 'https://example.com/a' });
  expect(named).toMatch(/A\. N\. Other.*Chair.*href="https:\/\/example.com\/a"/);
  expect(named).not.toContain(shared.words.en.shell.sample);
});

test('credentials are labelled as samples only while one has no number, and left out when there are none', () => {
  const band = (...identifiers) =>
    render([sampleOf('hero'), sampleOf('credentials', { title: 'Papers' })], {
      vendor: {
        recognitions: [],
        certifications: identifiers.map((identifier, index) => ({ name: `Standard ${index}`, scope: '', identifier })),
      },
    });
  expect(band('X-1', '')).toContain(shared.words.en.blocks.blankNote);
  expect(band('X-1', 'X-2')).not.toContain(shared.words.en.blocks.blankNote);
  expect(band()).not.toContain('Papers');
});

test.each([
  [{ figure: 95, wording: 'Up to {figure}%' }, [60, 3]],
  [{ figure: 250, wording: '{figure}%' }, [60, 0]],
  [{ figure: 10, wording: '{figure}x' }, []],
  [{ wording: '70-85%' }, []],
])('bars are scaled to the claim %o, and are drawn only for a percentage', (claim, widths) => {
  const html = render(
    [sampleOf('figures', { layout: 'bars', figures: [{ claim: 'response' }], bars: { before: 'A', after: 'B' } })],
    { claims: { response: { ...claim, label: 'faster' } } },
  );
  expect([...html.matchAll(/width:([^%"]+)%/g)].map(([, width]) => Math.round(Number(width)))).toEqual(widths);
});

test('starter text is found until the last prompt is replaced, and ordinary text is not mistaken for a prompt', () => {
  const faq = (question, answer) => starterTextsIn({ type: 'faq', questions: [{ question, answer }] });
  expect(faq('Why?', 'Answer it in the first sentence.')).toMatchObject([{ field: ['questions', 0, 'answer'] }]);
  expect([faq('Why?', 'Say no more.'), starterTextsIn(null), starterTextsIn({ type: 'gone' })]).toEqual([[], [], []]);
});

const inSplit = (picture) => starterTextsIn({ type: 'split', title: 'Ours', picture });

test.each(drawings.entries.filter(({ type }) => type !== 'image'))(
  'the drawing $type is starter text when it is added',
  ({ type, sample }) => expect(inSplit({ type, ...sample })[0].field[0]).toBe('picture'),
);

test('each prompt left in a drawing is listed, and its ordinary labels are not', () => {
  const lines = [
    { title: 'What follows', text: 'Its answer' },
    { title: 'A laptop', text: 'What was found' },
  ];
  expect(inSplit({ type: 'note', title: 'Note', lines })).toEqual([
    { field: ['picture', 'lines', 0, 'title'], text: 'What follows' },
    { field: ['picture', 'lines', 0, 'text'], text: 'Its answer' },
    { field: ['picture', 'lines', 1, 'text'], text: 'What was found' },
  ]);
  expect(inSplit({ ...drawings.find('parties').sample, type: 'parties', title: 'Who signs' })).toEqual([]);
  expect(inSplit({ type: 'image', image: { src: '', alt: '' } })).toEqual([]);
});

test('a row that does not fill the columns is refused at that row', () => {
  expect(
    blocks.schema.safeParse(sampleOf('table', { rows: [{ name: 'Short', values: ['One'] }] })).error.issues,
  ).toMatchObject([{ path: ['rows', 0, 'values'], message: expect.stringContaining('needs 2') }]);
});

test.each([
  ['cards', 'cards'],
  ['rows', 'rows'],
  ['panels', 'panels'],
  ['gallery', 'points'],
  ['steps', 'steps'],
  ['points', 'points'],
])('in every layout, an item of %s shows its button and its link', (type, list) => {
  const [first, ...rest] = sampleOf(type)[list];
  const item = { ...first, action: { label: 'Buy', href: '/buy' }, link: { label: 'Read', href: '/read' } };
  for (const layout of blocks.find(type).schema.shape.layout.unwrap().options)
    expect(render([sampleOf(type, { layout, [list]: [item, ...rest] })]), layout).toMatch(
      /<a href="\/buy" class="button">Buy.*<a href="\/read"/,
    );
});

test("a card's large line is in quotation marks only if that is asked for", () => {
  const card = (quoted) => render([sampleOf('cards', { cards: [{ title: 'A', lead: '₹9', text: 'B', quoted }] })]);
  expect([card(), card(true)]).toEqual([expect.stringContaining('>₹9<'), expect.stringContaining('>“₹9”<')]);
});
