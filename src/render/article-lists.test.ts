import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { articleSource } from '../../test/support/articles';
import { asSources } from '../../test/support/data';
import { fixturePage } from '../../test/support/documents';
import { openRenderer } from '../../test/support/renderer';
import { readContentFolder } from './content-folder';
import { askedAt, renderAsked } from './query-pages';
import { searchIn } from './search/search';

const shipped = (await readContentFolder('content')).sources;
const now = Date.parse('2030-01-01');
const article = (name, tags, more = {}) =>
  asSources({ [`articles/${name}.md`]: articleSource(`Zebracorn ${name}.`, { title: name, tags, ...more }) });
const series = (name, count, tagsAt) =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, at) =>
      article(`${name}-${at}`, tagsAt(at), { published: `2029-01-${`${at + 1}`.padStart(2, '0')}` }),
    ),
  );
const pageWith = (path, title, ...lists) => {
  const page = fixturePage(path, title);
  return { ...page, blocks: [...page.blocks, ...lists.map((list) => ({ type: 'articles', title: 'List', ...list }))] };
};
const tags = { tags: [...shipped['tags.yaml'].tags, 'Press', 'Talks', 'Printers', 'Unused'], offBlog: ['Press'] };
const base = {
  ...shipped,
  'tags.yaml': tags,
  ...series('press', 14, (at) => (at < 2 ? ['Press', 'Printers'] : ['Press'])),
  ...series('talk', 13, () => ['Talks']),
  ...article('printing', ['Printers'], { front: 2 }),
  ...article('hidden', ['Press'], { draft: true }),
  ...article('later', ['Press'], { published: '2031-01-01', publishAt: '2031-01-01' }),
  'pages/home.yaml': { ...pageWith('/', 'Start', { tag: 'Talks' }), name: 'Home' },
  'pages/press.yaml': pageWith('/press', 'Press room', { tag: 'Press', layout: 'rows' }),
  'pages/many.yaml': pageWith(
    '/many',
    'Many',
    { tag: 'Press', limit: 3, link: { label: 'All', href: '/press' } },
    { tag: 'Press' },
    { tag: 'Talks', title: 'Talks' },
    { tag: 'Unused' },
  ),
  'translations/hi-press.yaml': { lang: 'hi', page: 'press' },
};

// The tests share one renderer, so that the site is rendered in full only once.
const folder = mkdtempSync(join(tmpdir(), 'xdr-site-'));
afterAll(() => rmSync(folder, { recursive: true }));
const { publish } = openRenderer(folder);
let site;
beforeAll(async () => {
  site = await publish(base, now);
  expect(site.faults).toEqual([]);
}, 60_000);

function htmlAt(address, search = '', from = site) {
  const asked = askedAt(from.snapshot, address, search);
  return asked ? renderAsked(from.snapshot, asked, searchIn(from.database)) : from.htmlAt(address);
}
const mainOf = (html) => /<main.*<\/main>/s.exec(html)[0];
const slugsIn = (html) => [...mainOf(html).matchAll(/href="\/blogs\/([\w-]+)"/g)].map(([, slug]) => slug);
const numbered = (name, from, to) => Array.from({ length: from - to + 1 }, (_, at) => `${name}-${from - at}`);
const below = (path) => [...site.snapshot.subpages].flatMap(([address, each]) => (each.path === path ? address : []));

describe('an Articles block', () => {
  test('lists the newest first, on pages and under tags that have their own titles and canonicals', () => {
    expect(slugsIn(htmlAt('/press'))).toEqual(numbered('press', 13, 2));
    expect(below('/press')).toEqual(['/press/page/2', '/press/tag/printers']);
    for (const [address, title] of [
      ['/press/page/2', '2/2'],
      ['/press/tag/printers', 'Printers'],
    ]) {
      expect(htmlAt('/press')).toContain(`href="${address}#list-1"`);
      expect(slugsIn(htmlAt(address))).toEqual(['press-1', 'press-0']);
      expect(htmlAt(address)).toContain(`<title>${title} · Press room`);
      expect(htmlAt(address)).toMatch(new RegExp(`rel="canonical" href="[^"]+${address}"`));
      expect(htmlAt(address)).toContain('href="/press#list-1"');
    }
  });

  test('works on the home page, and on a translated one, where it says that the articles are English', () => {
    expect(slugsIn(htmlAt('/page/2'))).toEqual(['talk-0']);
    expect(htmlAt('/hi/press')).toContain('href="/hi/press/page/2#list-1"');
    expect(htmlAt('/hi/press/page/2')).toMatch(/href="\/blogs\/press-0"[^>]* lang="en"/);
  });

  test('turns its pages apart from the other lists of its page', () => {
    const [short, press, talks] = [numbered('press', 13, 11), numbered('press', 13, 2), numbered('talk', 12, 1)];
    expect(slugsIn(htmlAt('/many'))).toEqual([...short, ...press, ...talks]);
    expect(slugsIn(htmlAt('/many/page/2'))).toEqual([...short, 'press-1', 'press-0', ...talks]);
    expect(slugsIn(htmlAt('/many/list-2/page/2'))).toEqual([...short, ...press, 'talk-0']);
    expect(htmlAt('/many')).toContain(site.snapshot.shared.words.en.blocks.noArticles);
  });

  test('names an unknown tag at its field, and nowhere else', async () => {
    const { faults } = await publish({ ...base, 'pages/odd.yaml': pageWith('/odd', 'Odd', { tag: 'Odd' }) }, now);
    expect(faults).toMatchObject([
      { file: 'pages/odd.yaml', field: ['blocks', 1, 'tag'], message: expect.stringContaining('no tag "Odd"') },
    ]);
  });
});

describe('an article that a tag keeps off the blog', () => {
  test('is on none of the blog’s lists, but is in the sitemap and is found as a page', () => {
    for (const path of ['/blogs', '/blogs/page/1', '/blogs/tag/printers', '/rss.xml', '/blogs/printing'])
      expect(htmlAt(path), path).not.toMatch(/\/blogs\/(tag\/)?press/);
    expect(slugsIn(htmlAt('/blogs'))).toHaveLength(5);
    expect(below('/blogs')).not.toContain('/blogs/tag/press');
    expect(htmlAt('/sitemap.xml')).toContain('/blogs/press-0<');
    expect(htmlAt('/blogs', 'q=zebracorn+press')).toMatch(/14 pages/);
  });

  test('leads back to its list and on to its own kind, and is from the company, with no read time', () => {
    const html = htmlAt('/blogs/press-0');
    expect(mainOf(html)).toMatch(/<a href="\/press"[^>]*>.*?Back to Press room</);
    expect(html).toMatch(/"position":2,"name":"Press room"/);
    expect(slugsIn(html)).toEqual(numbered('press', 4, 1));
    expect(html).not.toMatch(/min read|data-back-to-blog=/);
    expect(html).not.toContain(site.snapshot.shared.words.en.articles.author);
  });
});

describe('the default call to action', () => {
  const ending = { title: 'The usual ending', actions: [{ label: 'Ask', form: 'cta-demo' }] };

  test('ends only the articles that have none', async () => {
    const own = article('own', ['Talks'], { cta: { heading: 'Its own', text: 'Go.', forms: ['cta-sales'] } });
    const { htmlAt } = await publish({ ...base, ...own, 'article-ending.yaml': ending }, now);
    expect(htmlAt('/blogs/talk-0')).toMatch(/The usual ending.*placement=article-end/);
    expect(htmlAt('/blogs/own')).toContain('Its own');
    expect(htmlAt('/blogs/own')).not.toContain('The usual ending');
  });

  test('is checked while no article shows it', async () => {
    const actions = [
      { label: 'Ask', form: 'gone' },
      { label: 'Go', href: '/gone' },
    ];
    const { faults } = await publish({ ...shipped, 'article-ending.yaml': { ...ending, actions } }, now);
    expect(faults.map(({ field }) => field.join())).toEqual(['actions,0,form', 'actions,1,href']);
  });
});

test('a scheduled article joins its lists, and a tag that is let back on the blog takes its articles there', async () => {
  const later = await publish(base, Date.parse('2032-01-01'));
  expect(slugsIn(later.htmlAt('/press'))[0]).toBe('later');
  const back = await publish({ ...base, 'tags.yaml': { tags: tags.tags } }, now);
  expect(back.htmlAt('/rss.xml')).toContain('/blogs/press-0<');
  expect(back.htmlAt('/blogs/press-0')).toContain('min read');
  expect(slugsIn(back.htmlAt('/blogs/printing'))).toContain('press-0');
});
