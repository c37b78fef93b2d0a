import { expect, test } from 'vitest';
import { articleWith } from '../../../test/support/articles';
import { describeFault } from '../fault';
import { checkArticles, detailsOf, openLibrary } from './library';

const now = Date.parse('2026-01-10T00:00:00+05:30');
const writer = { name: 'Sample Writer', role: 'Analyst' };

function library(...articles) {
  const content = {
    vendor: { name: 'Acme Sec' },
    tags: { tags: ['Detection', 'Cloud'] },
    authors: { writer },
    forms: { demo: { title: 'Ask for a demo' }, old: { hidden: true } },
    articleEnding: { title: 'Ending', actions: ['old', 'demo'].map((form) => ({ label: 'Ask', form })) },
    articles: Object.fromEntries(articles.map((article) => [article.slug, article])),
  };
  const { live, relatedTo, resourcesOf } = openLibrary(content, now);
  const [first] = articles;
  return {
    live,
    faults: checkArticles(content)
      .map((fault) => describeFault(fault))
      .join('\n'),
    details: { ...detailsOf(first, content), related: relatedTo(first), resources: resourcesOf(first) },
    relatedTo,
  };
}

const slugs = (articles) => articles.map(({ slug }) => slug);

test('the front places come first, then the newest; drafts and those not yet due are left out', () => {
  const { live } = library(
    articleWith('morning', { published: '2025-10-01 09:00' }),
    articleWith('evening', { published: '2025-10-01 13:00 UTC' }),
    articleWith('future', { published: '2030-01-01' }),
    articleWith('featured', { published: '2020-01-01', front: 1 }),
    articleWith('due', { publishAt: '2026-01-10' }),
    articleWith('early', { publishAt: '2026-01-10 00:01' }),
    articleWith('draft', { draft: true }),
  );
  expect(slugs(live)).toEqual(['featured', 'future', 'evening', 'morning', 'due']);
});

const dated = (count, more = {}) =>
  Array.from({ length: count }, (_, at) => articleWith(`n${at}`, { published: `${2000 + at}-01-01`, ...more[at] }));

test('a pinned article keeps its place among the newest, and the older of two in one place moves down', () => {
  const { live } = library(...dated(7, { 0: { front: 3 }, 1: { front: 3 }, 2: { front: 1 } }));
  expect(slugs(live)).toEqual(['n2', 'n6', 'n1', 'n0', 'n5', 'n4', 'n3']);
});

test('every article is linked from another, and a new one changes the links of only a few', () => {
  const linksIn = (articles) => {
    const { relatedTo } = library(...articles);
    return articles.map((article) => slugs(relatedTo(article)));
  };
  const articles = dated(21);
  const [before, after] = [linksIn(articles.slice(0, 20)), linksIn(articles)];
  expect(new Set(after.flat()).size).toBe(21);
  expect(before.flatMap((links, at) => (`${links}` === `${after[at]}` ? [] : at))).toEqual([18, 19]);
});

test.each([
  [{ tags: ['Printers'] }, 'a.mdx: tags: there is no tag "Printers". Add it to tags.yaml'],
  [{ related: ['gone'] }, 'a.mdx: related: there is no other article "gone"'],
  [{ related: ['a'] }, 'a.mdx: related: there is no other article "a"'],
  [{ author: 'nobody' }, 'a.mdx: author: there is no author "nobody"'],
  [{ cta: { heading: 'a', text: 'b', forms: ['demos'] } }, 'a.mdx: cta > forms: there is no form "demos"'],
])('%j is a fault, also before the article is due, but not in a draft', (changes, message) => {
  const faults = (more) => library(articleWith('a', { ...changes, ...more }), articleWith('b')).faults;
  expect(faults({})).toContain(message);
  expect(faults({ publishAt: '2030-01-01' })).toContain(message);
  expect(faults({ draft: true })).toBe('');
});

test('Resources must name articles that exist', () => {
  expect(library(articleWith('a', {}, '<Resources slugs="gone" />\n\nMore.')).faults).toMatch(
    /^a.mdx: body > 1: Further reading: .* "gone"/,
  );
});

test('related articles are those named, then the nearest with a tag in common, and never one held back', () => {
  const { details, faults } = library(
    articleWith('a', { related: ['draft', 'named'] }, '<Resources slugs="draft, old" />\n\nMore.'),
    articleWith('draft', { draft: true }),
    articleWith('named', { tags: ['Cloud'] }),
    articleWith('unlike', { tags: ['Cloud'] }),
    articleWith('old', { published: '2020-01-01' }),
    articleWith('new', { published: '2025-12-01' }),
  );
  expect(faults).toBe('');
  expect(slugs(details.related)).toEqual(['named', 'new', 'old']);
  expect(slugs(details.resources)).toEqual(['old']);
});

test.each([
  [{ label: 'Go', to: 'xdr' }, { href: '/products/acme-secxdr' }],
  [{ label: 'Go', to: 'contact' }, { href: '/contact?topic=Watching+the+printers' }],
  [{ label: 'Go', to: '/offers#may' }, { href: '/offers#may' }],
  [{ forms: ['demo'] }, { label: 'Ask for a demo', form: 'demo' }],
])('the closing button %j', (button, action) => {
  const { details } = library(articleWith('a', { cta: { heading: 'a', text: 'b', ...button } }));
  expect(details.cta.actions).toMatchObject([action]);
});

test('the default call to action leaves out the button of a hidden form', () => {
  expect(library(articleWith('a')).details.cta).toMatchObject({ title: 'Ending', actions: [{ form: 'demo' }] });
});

test.each(['writer', 'Sample Writer'])('the author may be given as %s', (author) => {
  expect(library(articleWith('a', { author })).details.author).toEqual(writer);
});
