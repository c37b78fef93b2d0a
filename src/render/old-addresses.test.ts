import { expect, test, vi } from 'vitest';
import { articleSource } from '../../test/support/articles';
import { asSources } from '../../test/support/data';
import { fixturePage } from '../../test/support/documents';
import { openRenderer } from '../../test/support/renderer';
import { passagesIn } from '../documents/replace/passages';
import { readContentFolder } from './content-folder';

vi.setConfig({ testTimeout: 60_000 });

const shipped = (await readContentFolder('content')).sources;
const now = Date.parse('2030-01-01');
const listed = (addresses) => addresses.map((each) => (typeof each === 'string' ? { from: each } : each));
const article = (name, addresses, more = {}, body = 'Text.') =>
  asSources({
    [`articles/${name}.md`]: articleSource(body, {
      tags: [shipped['tags.yaml'].tags[0]],
      oldAddresses: listed(addresses),
      ...more,
    }),
  });

async function publish(documents, time = now) {
  const site = await openRenderer().publish({ ...shipped, ...documents }, time);
  expect(site.faults).toEqual([]);
  return site;
}

test('old addresses lead to their document wherever it is, and links to them pass', async () => {
  const addresses = ['/2020/01/launch/', '/?p=12', '/launch/*'];
  const linking = { 'pages/a.yaml': { ...fixturePage('/a', 'A', '/?p=12'), oldAddresses: listed(['/a.php']) } };
  for (const name of ['launch', 'renamed']) {
    const { redirect } = await publish({ ...linking, ...article(name, addresses) });
    expect(['/2020/01/Launch', '/?p=12', '/launch/2', '/a.php'].map(redirect)).toEqual([
      ...addresses.map(() => `/blogs/${name}`),
      '/a',
    ]);
  }
});

test('a draft or a held article reveals neither its address nor its pictures', async () => {
  const documents = {
    'media/deck.pdf': { hash: 'deck' },
    ...article('draft', ['/one'], { draft: true }),
    ...article('held', ['/two', { from: '/up/deck-*.pdf', to: '/media/deck.pdf' }], { publishAt: '2031-01-01' }),
  };
  const asked = ['/one', '/two', '/up/deck-1.pdf'];
  expect(asked.map((await publish(documents)).redirect)).toEqual([undefined, undefined, undefined]);
  const later = await publish(documents, Date.parse('2032-01-01'));
  expect(asked.map(later.redirect)).toEqual([undefined, '/blogs/held', '/media/deck.pdf']);
});

test('a page wins, then a row, then the first document, and an unusable address is passed over', async () => {
  const download = { file: '/media/gated.pdf', label: 'Download' };
  const files = ['/media/gated.pdf', '/media/missing.pdf', 'https://other.test/'];
  const { redirect } = await publish({
    'media/gated.pdf': { hash: 'gated' },
    'forms/datasheet.yaml': { ...shipped['forms/datasheet.yaml'], resource: undefined, download },
    'redirects.csv': { rows: [...shipped['redirects.csv'].rows, { from: '/row', to: '/about' }] },
    ...article('b', ['/shared', '', '/*/*', ...files.map((to) => ({ from: '/file', to }))]),
    ...article('a', ['/contact', '/Row/', '/shared'], { published: '2001-01-01' }),
  });
  expect(['/contact', '/row', '/shared', '/file'].map(redirect)).toEqual([undefined, '/about', '/blogs/a', undefined]);
});

test('find and replace does not see them', () => {
  const data = { oldAddresses: [{ from: '/acme', to: '/media/acme.jpg' }] };
  expect(['pages/a.yaml', 'articles/a.mdx'].flatMap((file) => passagesIn(file, data))).toEqual([]);
});
