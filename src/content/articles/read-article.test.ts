import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { articleSource, readSource } from '../../../test/support/articles';
import { shared } from '../../../test/support/shared-documents';
import { outlineOf } from '../../render/outline';
import { ArticleBody } from '../../site/blog/body/article-body';
import { SiteContext } from '../../site/context';

const site = { ...shared, words: shared.words.en, lang: 'en', path: '/' };

function html(body, file = undefined) {
  const article = readSource(articleSource(body), file);
  if (typeof article === 'string') return article;
  const element = createElement(ArticleBody, { body: article.body, resources: [] });
  return renderToStaticMarkup(createElement(SiteContext, { value: site }, element));
}

describe('a faulty article is refused', () => {
  test.each([
    [{ title: undefined }, 'title: is missing'],
    [{ title: 'x'.repeat(201) }, ':2: title: is longer than 200'],
    [{ title: 'Ask {vendor}' }, 'title: {vendor} is not a placeholder'],
    [{ published: '01/02/2025' }, ':4: published: must be a date'],
    [{ published: '2025-02-30' }, 'published: must be a date'],
    [{ publishAt: '2025-02-03 25:00' }, 'publishAt: must be a date'],
    [{ updated: '2025-09-30' }, 'updated: is before'],
    [{ autor: 'Someone' }, 'has no field "autor"'],
    [{ cover: 'https://example.org/a.png' }, 'cover: must be a picture in media/'],
    [{ cta: { heading: 'a', text: 'b', label: 'c' } }, 'cta: needs a button'],
    [{ cta: { heading: 'a', text: 'b', label: 'c', to: 'constructor' } }, 'cta > to: must be an address'],
  ])('for the field %j', (changes, message) => {
    expect(readSource(articleSource(undefined, changes))).toContain(message);
  });

  const bodyLine = articleSource('BODY').split('\n').indexOf('BODY') + 1;
  test.each([
    ['<Note title="a" onClick="b">c</Note>', '1: Note: has no setting "onClick"'],
    ['<Step title="a">b</Step>', '1: Step belongs inside Steps (Flow)'],
    ['<Flow><Step title="a">b</Step></Flow>', '1: Steps (Flow): caption needs a value'],
    ['<Flow caption="a">loose words</Flow>', '1: Steps (Flow) must hold at least one Step'],
    ['<Bars caption="a"><Bar value="4,200" text="b">c</Bar></Bars>', '1 > 1: Bar: value must be a plain number'],
    ['<Note title="a"><DatasheetBanner /></Note>', '1 > 1: Datasheet banner (DatasheetBanner) cannot be inside'],
    ['<Checklist title="a">no list</Checklist>', '1: Checklist must hold one list'],
    ['Up <Claim id="sales" />', '1 > 2: there is no claim "sales"'],
    ['The set {a} is small', '1 > 2: {a} is not a placeholder'],
    ['{constructor}', '1 > 1: {constructor} is not a placeholder'],
    ['# Title', '1: headings have three levels'],
    ['### Deep', '1: this heading skips a level'],
    ['## {/* later */}', '1: this heading is empty'],
    ['![a](https://example.org/b.png)', '1: this picture must be a picture in media/'],
    ['![](/media/b.png)', '1: this picture needs alt text'],
    ['[a](www.example.org)', '1 > 1: the link "www.example.org" must be a whole address'],
    ['<a href="javascript:go()">a</a>', '1 > 1: the link "javascript:go()" must be a whole address'],
  ])('with its line and field, for %s', (body, message) => {
    expect(html(`${body}\n\nMore.`)).toContain(`printers.mdx:${bodyLine}: body > ${message}`);
  });

  test('once for a link, however it is formatted', () => {
    expect(html('[a **b** c](tour)').split('\n')).toHaveLength(1);
  });

  test.each([
    ['Only text', ':1: must begin with its fields'],
    ['—\ntitle: A\n—\n\nText', ':1: must begin with its fields'],
    ['\n---\ntitle: A\n\nText', ':2: needs a second line of three hyphens'],
    [articleSource(''), 'has no text'],
    [articleSource('| a |\n| - |\n| b | c |'), `:${bodyLine + 2}: this row has more cells`],
    [articleSource('word '.repeat(50_000)), 'has more than 200,000 characters'],
  ])('as a file (%#)', (source, message) => expect(readSource(source)).toContain(message));
});

describe.each(['printers.mdx', 'printers.md'])('in %s', (file) => {
  test.each([
    ['<5 minutes, or a < b', '<p>&lt;5 minutes, or a &lt; b</p>'],
    ['Under <5 minutes', 'Under &lt;5 minutes'],
    ['Dear {customer name}, {"a": 1} or {', 'Dear {customer name}, {&quot;a&quot;: 1} or {'],
    ['{1 + 1}', '<p>{1 + 1}</p>'],
    ['import duties rose\n\nexport controls too', '<p>import duties rose</p><p>export controls too</p>'],
    ['See <https://example.org>', '<a href="https://example.org">'],
    [
      'Do this:\n•\tOne\n• Two\no\tInner\n\uF0B7\tThree',
      '<ul><li>One</li><li>Two<ul><li>Inner</li></ul></li><li>Three</li></ul>',
    ],
    ['➢ A\n❖\tB\n✓\tC\n\uF076\tD', '<ul><li>A</li><li>B</li><li>C</li><li>D</li></ul>'],
    ['✓ Done', '<p>✓ Done</p>'],
    ['```\n• One\na | `b|c`\n- | -\n```', '<code>• One\na | `b|c`\n- | -</code>'],
    ['| A | B |\n| - | - |\n| `ps | grep` | kept |', '<code>ps | grep</code></th><td data-label="B">kept</td>'],
    [
      'A | `x|y`\n-|-:\n`a \\| b` | `c || d`',
      '<code>a | b</code></th><td data-label="x|y" style="text-align:right"><code>c || d</code>',
    ],
    ['3. [a][b]\n\n[b]: /tour "c"', '<ol start="3"><li><a href="/tour" title="c">a</a></li></ol>'],
    ['•\tOne\nwrapped\n•\tTwo\nThe end.', '<ul><li>One wrapped</li><li>Two</li></ul><p>The end.</p>'],
    ['1.\tOne\no\tInner\n2.\tTwo\nEnd.', '<ol><li>One<ul><li>Inner</li></ul></li><li>Two</li></ol><p>End.</p>'],
    ['So:\na.\tOne\n\t(ii)\tTwo\n2.1\tSix\nEnd.', '<p>So:</p><p>a. One</p><p>(ii) Two</p><p>2.1 Six</p><p>End.</p>'],
    ['1.\tOne\na.\tInner\n2.\tTwo', '<ol><li>One</li></ol><p>a. Inner</p><ol start="2"><li>Two</li></ol>'],
    ['So:\nPort\tUse\n22\tssh | scp\nEnd.', '<th scope="row">22</th><td data-label="Use">ssh | scp</td></tr></tbody>'],
    ['\tA\tB\n1.\t\tc', '<th scope="row">1.</th><td data-label="A"></td><td data-label="B">c</td>'],
    ['One\ttab\nand none', '<p>One\ttab and none</p>'],
    ['[1]: https://a.test/b\n[2]: /tour', '<p>[1]: <a href="https://a.test/b">https://a.test/b</a></p><p>[2]: <a'],
    ['A\n\n[//]: # (note)\n\nB', '<p>A</p><p>B</p>'],
    ['[a](/media/Q4 Report (1).pdf "b c") (d)', '<a href="/media/Q4 Report (1).pdf" title="b c">a</a> (d)'],
    ['[a](https://a.test/B c.pdf) [d](/e f)', '<a href="https://a.test/B c.pdf">a</a> <a href="/e f">d</a>'],
    ['[a][b]\n\n[b]: /media/Q4 Report.pdf', '<a href="/media/Q4 Report.pdf">a</a>'],
    ['`[a](/b c) \\\\d\\$e 2*3` x[0](see it)', '<code>[a](/b c) \\\\d\\$e 2*3</code> x[0](see it)'],
    [String.raw`a\_b\-c www\.new\.org`, '<p>a_b-c '],
    [String.raw`C:\a costs US\$5`, String.raw`C:\a costs US$5`],
    ['A\tB\nc\td\te', '<td data-label="">e</td>'],
    ['~~a~~ *.NET* *b 24*7* \\*c\\* \\$5', '<del>a</del> <em>.NET</em> <em>b 24*7</em> *c* $5'],
    [String.raw`\\\\a\\b C:\\\$c C:\d\e\_f\~1\view\.exe`, String.raw`\\a\b C:\$c C:\d\e_f~1\view.exe`],
  ])('%j arrives as typed', (body, markup) => expect(html(body, file)).toContain(markup));

  test.each([
    '5~10 minutes, or 20~30',
    String.raw`C:\PROGRA~1\MICROS~2`,
    String.raw`Open \\fileserver\share, \\10.0.0.1\c$ or \\fileserver`,
    String.raw`C:\$Recycle.Bin and C:\Users\asha\.ssh\id_rsa`,
    String.raw`C:\Users\Andrew Rao\.aws and D:\andrew\.ssh\config`,
    String.raw`%TEMP%\.cache, ..\..\a, \\.\pipe\b and C:\Users\%USERNAME%`,
    String.raw`HKCR\CLSID\{0002DF01-0000} and HKLM\Software\{1234-ABCD}`,
    String.raw`C:\temp\*.exe, C:\*.* and C:\Users\*\.ssh\id or C:\Users\*\AppData\*\*.dll`,
    'block *.exe and *.dll files; 24*7*365',
    '*.exe,*.dll,*.js or *.*',
    '__init__.py and __MACOSX',
  ])('%s loses nothing', (body) => expect(html(body, file)).toContain(`<p>${body}</p>`));

  test('a picture’s name may hold a space', () => {
    const [picture] = readSource(articleSource('![a](/media/image (1).png)\n\nText.'), file).body;
    expect(picture).toEqual({ tag: 'Picture', props: { src: '/media/image (1).png', alt: 'a' } });
  });

  test('a fault below pasted lists and tables names the file’s line', () => {
    const source = articleSource('a.\tOne\nb.\tTwo\nA\tB\nc\td\n[e](Q4 Report.pdf)');
    const line = source.trimEnd().split('\n').length;
    expect(readSource(source, file)).toContain(
      `:${line}: body > 4 > 1: the link "Q4 Report.pdf" must be a whole address`,
    );
  });

  test('no body causes an exception, runs code or gets a raw parser message', () => {
    const marks = [...'<>{}/*`|-[]()"\\•#!', ' ', '\n', '\n\n', 'a', '{/*', '*/}', '{name}', 'import ', '<img src=x>'];
    const tags = ['<Note title="a">', '</Note>', '<Note ', '<Flow caption="a">', '</Flow>', '<Step title="a">b</Step>'];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...marks, ...tags), maxLength: 12 }), (body) => {
        const result = html(body, file);
        if (result.startsWith(file)) expect(result).not.toMatch(/acorn|unexpected|expected|jsx|undefined/i);
        else expect(result).not.toMatch(/<img|undefined/);
      }),
      { seed: 3, numRuns: 250 },
    );
  });
});

test.each([
  ['10<sup>9</sup> and H<sub>2</sub>O', '<p>10<sup>9</sup> and H<sub>2</sub>O</p>'],
  ['**a [b](/c)** [d **e**](/f)', '<strong>a <a href="/c">b</a></strong> <a href="/f">d <strong>e</strong></a>'],
  ['<b>a long [b</b> c](/d)', '<strong>a long </strong><a href="/d"><strong>b</strong> c</a>'],
  ['- a\n\n- b', '<ul><li>a</li><li>b</li></ul>'],
  ['- a\n\n  b\n- c', '<ul><li><p>a</p><p>b</p></li><li><p>c</p></li></ul>'],
  ['<Flow caption="a">\n{/* b */}\n<Step title="c">d\\</Step></Step>\n</Flow>', 'text-muted">d&lt;/Step&gt;</div>'],
  ['<Flow caption="a">\n<Step title="c">{name} <Name /></Step>\n</Flow>', '>Acme Acme</div>'],
])('%j is drawn as it reads', (body, markup) => expect(html(body)).toContain(markup));

test('lines in a cell and raised digits stay apart in a phone’s label and in search', () => {
  const table = html('| Plan | Up to 10<br />5 sites, 2<sup>8</sup> |\n| - | - |\n| A | 10<br />5 |');
  expect(table).toContain('<td data-label="Up to 10 5 sites, 2⁸">10<br/>5</td>');
  expect(outlineOf(`<main>${table}</main>`).text).toBe('Plan Up to 10 5 sites, 2⁸ A 10 5');
});

test('the claims that an article quotes are those it shows', () => {
  const quoted = (...source) => readSource(articleSource(...source)).quotedClaims;
  expect(quoted('`{guideRoi}` \\{claim.guideRoi} {name}')).toEqual([]);
  expect(quoted('<Claim id="guideRoi" />')).toEqual(['guideRoi']);
  expect(quoted('<Note title="{guideRoi}">a</Note>')).toEqual(['guideRoi']);
  expect(quoted('a', { title: '{claim.guideRoi}' })).toEqual(['guideRoi']);
});

test('a file saved on Windows, or with blank lines first, reads the same', () => {
  const source = readFileSync('e2e/fixtures/articles/fixture-guide.mdx', 'utf8');
  const saved = `\uFEFF${source.replaceAll('---\n', '--- \n').replaceAll('\n', '\r\n').replaceAll('# ', '#\u00A0')}`;
  expect(readSource(source).title).toBeDefined();
  expect(readSource(saved)).toEqual(readSource(source));
  expect(readSource(`\n\n${articleSource()}`)).toEqual(readSource(articleSource()));
});

test('the name and claims are filled in, in fields and in the body', () => {
  expect(readSource(articleSource('a', { title: '{name} and {guideRoi}' })).title).toBe('Acme and 300-500%');
  const figure = '<span class="whitespace-nowrap">300-500%</span>';
  expect(html('<Name />: <Claim id="guideRoi" />, {guideRoi}, {name}{/* check */}, {{name}}, \\{name}')).toContain(
    `<p>Acme: ${figure}, ${figure}, Acme, {name}, {name}</p>`,
  );
});

test('every heading gets an id of its own, clear of the ids of the page', () => {
  const titles = [
    'Main',
    'Event `4624`',
    'FAQ',
    'Main',
    'Café ₹5',
    'XDR क्या है?',
    'इसे कैसे रोकें',
    'பாதுகாப்பு கொள்கை',
    '安全',
    '?',
    '!',
  ];
  const { contents } = readSource(articleSource(titles.map((title) => `## ${title}`).join('\n')));
  expect(contents.map(({ id }) => id).join(' ')).toBe(
    'main-1 event-4624 faq-1 main-2 cafe-5 xdr-क्या-है इसे-कैसे-रोकें பாதுகாப்பு-கொள்கை 安全 section section-1',
  );
});

test.each([
  ['2025-10-01', '2025-10-01'],
  ['2025-10-01 9:30', '2025-10-01T09:30:00+05:30'],
  ['2025-10-01T09:30:15.000Z', '2025-10-01T09:30:15Z'],
  ['2025-10-01 09:30 -0400', '2025-10-01T09:30:00-04:00'],
])('published: %s is %s', (published, read) => {
  expect(readSource(articleSource('a', { published })).published).toBe(read);
});

test.each([
  [10, 1],
  [499, 2],
  [500, 3],
])('%i words take %i minutes', (words, minutes) => {
  expect(readSource(articleSource('word - '.repeat(words))).minutes).toBe(minutes);
});
