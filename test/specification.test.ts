import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readContent } from '../src/content/read-content';
import { fill } from '../src/lib/placeholders';
import { readContentFolder } from '../src/render/content-folder';
import { outlineOf } from '../src/render/outline';
import { blocks } from '../src/site/blocks';
import { articleSource } from './support/articles';
import { asSources } from './support/data';
import { openRenderer } from './support/renderer';

// The one test of the shipped copy. It holds content/ to what the site was specified to say, and to nothing else.

const { sources } = await readContentFolder('content');
const { content, placeholders, faults } = readContent(sources, blocks.schema);
const folder = await mkdtemp(join(tmpdir(), 'xdr-site-test-'));
afterAll(() => rm(folder, { recursive: true }));
const site = await openRenderer(folder).publish(sources);
const documents = [
  ...Object.values(content.pages).map((page) => ({ path: page.path, page, meta: page })),
  ...Object.values(content.articles).map((meta) => ({ path: `/blogs/${meta.slug}`, meta })),
];
const rendered = documents.map((each) => ({
  ...each,
  html: site.htmlAt(each.path),
  outline: outlineOf(site.htmlAt(each.path)),
}));
const specified = parse(fill(await readFile('test/specification.yaml', 'utf8'), placeholders));
const pageAt = (path) => rendered.find((page) => page.path === path);

test.each(Object.entries(specified.pages))('%s says and links what was specified', (path, wanted) => {
  const { says = [], links = [], forms = [], anchors = [], lists = {} } = wanted ?? {};
  const { outline, html, page } = pageAt(path);
  const lacks = (all, text) => all.filter((one) => !text.toLowerCase().includes(String(one).toLowerCase()));
  const main = /<main.*<\/main>/s.exec(html)[0];
  expect(lacks(says, outline.text)).toEqual([]);
  expect(
    lacks(
      links.map((link) => `href="${link}`),
      main,
    ),
  ).toEqual([]);
  expect(
    lacks(
      forms.map((form) => `"form":"${form}"`),
      JSON.stringify(page),
    ),
  ).toEqual([]);
  expect(outline.ids).toEqual(expect.arrayContaining(anchors));
  for (const [place, length] of Object.entries(lists)) {
    const [type, ...keys] = place.split('.');
    const found = page.blocks
      .filter((block) => block.type === type)
      .map((block) => keys.reduce((value, key) => value?.[key], block)?.length);
    expect(found, place).toContain(length);
  }
});

test('the documents have no faults, and hold the specified articles, menus and redirect', () => {
  expect(faults).toEqual([]);
  expect(specified.articles.filter((slug) => !pageAt(`/blogs/${slug}`))).toEqual([]);
  expect(content.menus.main.map(({ label, links }) => [label, links?.length ?? 0])).toEqual(
    Object.entries(specified.menus),
  );
  expect(sources['redirects.csv'].rows).toContainEqual({
    from: '/agent-k9-technology',
    to: '/products/auraxp#entity-behavior',
  });
});

test('the blog opens with the five specified articles, and a new one joins them', async () => {
  const front = [
    'ai-xdr-solution-guide',
    'building-trust-agentic-ai',
    'edr-ndr-mdr-xdr-difference',
    'identity-based-attacks',
    'mssp-agentic-ai',
  ];
  expect(site.snapshot.articles.slice(0, 5).map(({ slug }) => slug)).toEqual(front);
  const advisory = articleSource('Patch now.', { published: '2027-01-01', tags: [sources['tags.yaml'].tags[0]] });
  const later = await openRenderer().publish({ ...sources, ...asSources({ 'articles/advisory.md': advisory }) });
  expect(later.htmlAt('/blogs')).toContain('href="/blogs/advisory"');
});

test('no two pages share a title, a description or a paragraph', () => {
  const textsOf = (value) =>
    typeof value === 'object' && value ? Object.values(value).flatMap(textsOf) : [String(value)];
  const own = rendered.flatMap(({ meta, page, html }) => {
    const paragraphs = page ? textsOf(page.blocks) : [...html.matchAll(/<p>([^<]+)<\/p>/g)].map(([, text]) => text);
    return [meta.title, meta.description, ...new Set(paragraphs.filter((text) => text.length > 170))];
  });
  expect(own.filter((text, index) => own.indexOf(text) !== index)).toEqual([]);
});
