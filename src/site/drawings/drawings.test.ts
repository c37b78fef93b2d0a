import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { withPictures } from '../../../test/support/documents';
import { shared } from '../../../test/support/shared-documents';
import { blocks } from '../blocks';
import { SiteContext } from '../context';
import { createSiteView } from '../render';
import { drawings } from '.';

const sampleOf = (registry, type, change) => ({ type, ...withPictures(registry.find(type).sample), ...change });

function render(registry, type, change = {}, documents = {}) {
  const value = createSiteView({ ...shared, ...documents }, { css: '', script: '', font: '' }, { path: '/' });
  const props = registry.schema.parse(sampleOf(registry, type, change));
  return renderToStaticMarkup(createElement(SiteContext, { value }, createElement(registry.Any, props)));
}

test.each(drawings.entries.map(({ type }) => type))('the sample of %s can be drawn', (type) =>
  expect(render(drawings, type)).toMatch(/^(?!.*(NaN|undefined|Infinity|\[object)).{100}/s),
);

test.each([
  ['incident', { lanes: ['Cloud', 'Apps'] }, 'signals.0.lane'],
  ['baseline', { threshold: 7 }, 'threshold'],
  ['outcomes', { columns: ['One', 'Two', 'Three'] }, 'rows.0.cells'],
  ['opening-hours', { breakIn: { day: 'Never', hour: 1 } }, 'breakIn.day'],
  ['tally', { finding: { column: 'Z', text: 'Why' } }, 'finding.column'],
  ['week', { turns: [{ role: 'Us', from: 'Wed', to: 'Mon', text: 'Backwards' }] }, 'turns.0.to'],
  ['windows', { days: [{ name: 'Mon', session: { from: 5, to: 4 } }] }, 'days.0.session'],
])('%s rejects data that it cannot draw', (type, change, path) =>
  expect(drawings.schema.safeParse(sampleOf(drawings, type, change)).error.issues[0].path.join('.')).toBe(path),
);

test.each([
  ['', 'untracked'],
  ['https://example.com/a.js', 'tracking'],
])('with the tracking script "%s", notes and legal texts say only "%s"', (analyticsScriptUrl, word) => {
  const facts = { vendor: { ...shared.vendor, analyticsScriptUrl } };
  const lines = [{ title: 'Cookies', text: 'untracked', withAnalytics: 'tracking' }];
  const rows = [
    { name: 'untracked', values: ['a'], only: 'without-analytics' },
    { name: 'tracking', values: ['b'], only: 'with-analytics' },
  ];
  const parts = [
    ...rows.map(({ name, only }) => ({ text: name, only })),
    { table: { caption: 'Notes', columns: ['Note', 'Use'], rows } },
  ];
  const html =
    render(drawings, 'note', { lines }, facts) +
    render(blocks, 'legal', { sections: [{ id: 'a', title: 'A', parts }] }, facts);
  expect(html.match(/(?<=>)(untracked|tracking)(?=<)/g)).toEqual([word, word, word]);
});

test('a legal page spells out its date, and says that it awaits review until it has had one', () => {
  const page = (reviewed) => {
    const legal = { ...shared.vendor.legal, termsUpdated: '2031-01-01', reviewed };
    return render(blocks, 'legal', { dated: 'terms' }, { vendor: { ...shared.vendor, legal } });
  };
  const { unreviewed } = shared.words.en.legal;
  expect(page(false)).toMatch(new RegExp(`January 1, 2031.*${unreviewed}`));
  expect(page(true)).not.toContain(unreviewed);
});

test("the calculator's slider stops at a claim's figure however it is worded, and needs one", () => {
  const withClaim = (alerts) => render(blocks, 'calculator', {}, { claims: { alerts } });
  const html = withClaim({ figure: 20.5, wording: 'Up to {figure}%', label: 'fewer' });
  expect(html).toMatch(/type="range".*max="20".*value="20"/);
  expect(html).not.toContain('NaN');
  expect(() => withClaim({ wording: 'Most', label: 'fewer' })).toThrow('to have a figure');
});
