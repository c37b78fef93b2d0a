import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redirects as kind } from '../content/kinds/redirects';
import { readRedirectFile } from '../content/redirect-sheet';
import { checkRedirects, createRedirector, finalAddress } from './redirects';

const served = ['/', '/about', '/contact', '/blogs', '/blogs/first', '/media/New Deck.pdf'];

function read(text) {
  const faults = [];
  const { data, lineOf } = readRedirectFile(text, (message, place) => faults.push(`${place?.line}: ${message}`));
  const report = (message, { field }) => faults.push(`${lineOf(field)}: ${message}`);
  return { rows: kind.read(data, { placeholders: { host: 'www.vendor.test', slug: 'about' }, report }), faults };
}
const redirectorOf = (...rows) => createRedirector(read(['from,to', ...rows].join('\n')).rows, served);

test.each([
  ['/about-us/', '/about-us'],
  ['/about-us', '/About-Us/'],
  ['/Contact-Us', '/contact-us'],
  ['about-us', '/about-us'],
  ['/Old%20Deck.pdf', '/Old%20Deck.pdf'],
  ['/Old Deck.pdf', '/old%20deck.PDF'],
  ['/हिंदी', encodeURI('/हिंदी')],
  [encodeURI('/café'), encodeURI('/cafe\u0301')],
  ['/100%', '/100%25'],
  ['https://old.example.com/team/#top', '/team'],
  ['www.old.example.com/team/index.html', '/team'],
  ['old.example.com/team?utm_source=mail', '/team'],
  ['team.php', '/team.php'],
  ['/?p=12', '/?p=12'],
  ['https://www.vendor.test?p=12', '/?p=12'],
  ['/index.php?b=2&a=1', '/index.php?a=1&b=2'],
  ['/news/*', '/news/2020/launch'],
  ['/news/*', '/news'],
  ['/*.aspx', '/Team.aspx'],
])('the old address %s catches %s', (from, request) => {
  expect(redirectorOf(`${from},/about`)(request)).toBe('/about');
});

test.each([
  ['/about?x=1#team', '/old?utm_source=A', '/about?x=1&utm_source=A#team'],
  ['https://vendor.test/about', '/old', '/about'],
  ['about', '/old', '/about'],
  ['/{slug}', '/old', '/about'],
  ['/media/New Deck.pdf', '/old', '/media/New%20Deck.pdf'],
  ['www.other.test/a', '/old', 'https://www.other.test/a'],
])('the new address %s answers %s with %s', (to, request, expected) => {
  expect(redirectorOf(`/old,${to}`)(request)).toBe(expected);
});

test.each([
  ['/kb/*,https://help.test/*', '/KB//Article/AbC123', 'https://help.test/Article/AbC123'],
  ['/kb/*,https://help.test/*', '/kb/Foo_%28bar%29', 'https://help.test/Foo_%28bar%29'],
  ['/kb/*,https://help.test/*', '/kb/a%2Fb/C++:(x)/', 'https://help.test/a%2Fb/C++:(x)/'],
  ['/kb/*,https://help.test/*', '/kb/A/index.html?B=c', 'https://help.test/A/index.html?B=c'],
  ['/kb/*,https://help.test/v2/*', '/kb.', 'https://help.test/v2'],
  ['/café/*.aspx,https://help.test/*', `${encodeURI('/CAFE\u0301/Ünï')}.ASPX).`, encodeURI('https://help.test/Ünï')],
  ['/tag/*,/blogs?q=*', '/tag/R&D+C/?utm_source=*', '/blogs?q=R%26D%2BC&utm_source=*'],
  ['/kb/*,https://help.test/*?from=*#*', '/kb/Ab', 'https://help.test/Ab?from=Ab#Ab'],
  ['/old/*,/*', '/old/\t/\\a.test\r\n', '/%09/%5Ca.test%0D%0A'],
  ['/blog/*,/blogs/*', '/blog/First).', '/blogs/first'],
])('the row %s carries the text of %s to %s', (row, request, expected) => {
  expect(redirectorOf(row)(request)).toBe(expected);
});

test('the most specific row wins, and a page is left alone', () => {
  const redirect = redirectorOf('/*,/', '/blog/*,/blogs/*', '/blog/gone,/blogs', '/?p=12,/about');
  const answers = ['/blog/first/', '/blog/gone', '/blog', '/else', '/?p=12&utm_source=a', '/?p=13', '/about'].map(
    redirect,
  );
  expect(answers).toEqual(['/blogs/first', '/blogs', '/blogs', '/', '/about?utm_source=a', undefined, undefined]);
});

test('among many rows for one path or with a *, each request finds its own', () => {
  const numbers = [...Array(300).keys()];
  const shapes = [(n) => `/?a=view&id=${n}`, (n) => `/kb/${n}/*`, (n) => `/*-${n}.aspx`, (n) => `/q/*?id=${n}`];
  const cases = shapes.flatMap((shape, at) => numbers.map((n) => [shape(n), `https://help.test/${at}/${n}`]));
  const redirect = redirectorOf('/*,/about', ...cases.map((row) => row.join()));
  expect(cases.map(([from]) => redirect(from.replace('*', 'x')))).toEqual(cases.map(([, to]) => to));
});

test.each([
  ['/contact.', '/contact'],
  ['/contact).', '/contact'],
  [encodeURI('/contact—'), '/contact'],
  ['/contact%60.%0D%0A', '/contact'],
  ['/Contact/,', '/contact'],
  ['/contact%E2%80%8B', '/contact'],
  [encodeURI('/contact।'), '/contact'],
  ['/.', '/'],
  ['//contact', '/contact'],
  ['/contact&utm_source=li&utm_medium=a', '/contact?utm_source=li&utm_medium=a'],
  ['/contact%3Futm_source%3Dli', '/contact?utm_source=li'],
  ['/contact%23utm_source=li', '/contact?utm_source=li'],
  ['/contacts', undefined],
])('%s, as copied, leads to %s', (request, expected) => {
  expect(redirectorOf()(request)).toBe(expected);
});

test.each([
  '\uFEFFfrom,to\r\n/old,/about\r\n',
  'From;To\r"/old";"/about"\r;\r',
  'from\tto\n /old \t /about',
  'sep=;\nOld site\n\nnote;to;from\nmoved, once;/about;/old\n',
])('a file saved as %j reads the same', (text) => {
  expect(read(text)).toEqual({ faults: [], rows: [expect.objectContaining({ path: '/old', to: '/about' })] });
});

test.each([
  ['/old,/about', /^1: needs a first row/],
  ['from,to\n/old,', /^2: needs a new address/],
  ['from,to\n/a,b,/about', /^2: has more cells/],
  ['from,to\n/old,javascript:alert(1)', /^2: .*must begin with/],
  ['from,to\n/old,/about\n/OLD/,/contact', /^3: another row sends/],
  ['from,to\n/old,/blogs/*', /needs one too/],
  ['from,to\n/old/*,https://*.test/', /name of its host/],
  ['from,to\n"/old,/about', /never closed/],
  ['from,to\n,\n\n/old,', /^4: needs a new address/],
])('%j is refused with the remedy', (text, expected) => {
  expect(read(text).faults).toEqual([expect.stringMatching(expected)]);
});

test.each([
  [['/a,/b', '/b,/about'], []],
  [['/Contact/,/contact'], []],
  [
    ['/a,/b', '/b,/A/'],
    [/leads back/, /leads back/],
  ],
  [['/old/*,/old/new/*'], [/leads back/]],
  [['/a,/nowhere'], [/is dead/]],
  [['/a/*,/nowhere/*'], [/no page has an address like/]],
  [['/uploads/*,/media/*'], [/Give each file a row of its own/]],
  [['/uploads/*.pdf,/*.pdf'], [/no page has an address like/]],
  [['/tag/*,/blog?q=*'], [/is dead/]],
  [['/about,/contact'], [/still a page/]],
])('the rows %j have the faults %s', (rows, expected) => {
  const linkFault = (href) => (served.includes(finalAddress(href, redirectorOf(...rows))) ? undefined : 'is dead');
  const faults = checkRedirects(read(['from,to', ...rows].join('\n')).rows, served, linkFault);
  expect(faults.map(({ message }) => message)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test('no request is sent to another host, or makes a header that cannot be written', () => {
  const redirect = redirectorOf('/old/*,/*', '/x*,/*', '/q/*,/?q=*#*', '/out/*,https://help.test/*');
  const piece = fc.constantFrom(
    '/',
    '\\',
    '%2F',
    '%5C',
    '%0D%0A',
    '%',
    '..',
    '%2e',
    'other.test',
    '?',
    '&a=',
    '%09',
    '@',
    '%F0%9F',
  );
  const request = fc.tuple(
    fc.constantFrom('/old/', '/x', '/q/', '/out/', '/contact', '/'),
    fc.array(piece, { maxLength: 8 }),
  );
  fc.assert(
    fc.property(request, ([start, pieces]) => {
      expect(redirect(start + pieces.join('')) ?? '/').toMatch(/^(\/(?![/\\])|https:\/\/help\.test\/)[!-~]*$/);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
