import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { liveArticles } from '../src/content/articles/library';
import { readContent } from '../src/content/read-content';
import { fill } from '../src/lib/placeholders';
import { readContentFolder } from '../src/render/content-folder';
import { renderPages } from '../src/render/render-pages';
import { blocks } from '../src/site/blocks';

// The one test of the shipped copy. It holds content/ to what the site was specified to say, and to nothing else.

const { sources } = await readContentFolder('content');
const { content, placeholders, faults } = readContent(sources, blocks.schema);
const assets = { css: '', script: '/main.js', font: '/font.woff2' };
const { rendered } = renderPages(content, liveArticles(content.articles, Date.now()), assets, (_inputs, make) =>
  make(),
);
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

test('no two pages share a title, a description or a paragraph', () => {
  const textsOf = (value) =>
    typeof value === 'object' && value ? Object.values(value).flatMap(textsOf) : [String(value)];
  const own = rendered.flatMap(({ meta, page, html }) => {
    const paragraphs = page ? textsOf(page.blocks) : [...html.matchAll(/<p>([^<]+)<\/p>/g)].map(([, text]) => text);
    return [meta.title, meta.description, ...new Set(paragraphs.filter((text) => text.length > 170))];
  });
  expect(own.filter((text, index) => own.indexOf(text) !== index)).toEqual([]);
});
