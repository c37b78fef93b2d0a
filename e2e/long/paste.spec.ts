import { test as base, expect } from '@playwright/test';
import fc from 'fast-check';
import { build } from 'vite';
import { pastes, places } from './paste/cases';

declare const editor;

const test = base.extend({
  script: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const lib = { entry: 'e2e/support/bare-editor.ts', formats: ['iife'], name: 'bare' };
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'error',
        build: { lib, write: false, minify: false },
      });
      await use(output[0].code);
    },
    { scope: 'worker' },
  ],
  page: async ({ page, script }, use) => {
    const surprises = [];
    page.on('pageerror', (error) => surprises.push(error.stack));
    await page.route('**', (route) => surprises.push(route.request().url()) && route.abort());
    await page.setContent('<style>.ProseMirror { white-space: pre-wrap } td { min-width: 60px }</style>');
    await page.addScriptTag({ content: script });
    await page.evaluate(() => editor.open());
    await use(page);
    expect(surprises).toEqual([]);
  },
});

const asHtml = (html) => ({ 'text/html': html, 'text/plain': html.replace(/<[^>]*>/g, '') });
const paste = (page, data, files?) => page.evaluate(([data, files]) => editor.paste(data, files), [data, files]);
const read = (page) => page.evaluate(() => editor.read());
const messages = (page) => page.evaluate(() => editor.messages);
const json = (page) => page.evaluate(() => editor.view.state.doc.toJSON().content);
const png = (name, alt = '') => `<img alt="${alt}" src="data:image/png;base64,${btoa(name)}">`;

const start = (page, html) =>
  page.evaluate((html) => {
    editor.open();
    editor.paste({ 'text/html': html });
    editor.select();
  }, html);

async function endUpload(page, failure?) {
  await page.waitForFunction(() => editor.uploads.length);
  await page.evaluate((failure) => editor.uploads.shift()(failure), failure);
}

const expectLastMessage = (page, text) => expect.poll(async () => (await messages(page)).at(-1)).toContain(text);

test('a paste gives what its writer saw, or says what it left out', async ({ page }) => {
  for (const [name, html, expected, message] of pastes) {
    await page.evaluate(() => editor.open());
    await paste(page, asHtml(html));
    expect.soft([await read(page), ...(await messages(page))], name).toEqual([expected, ...(message ? [message] : [])]);
  }
});

test('a paste fits the place where it lands', async ({ page }) => {
  for (const [name, article, html, expected] of places) {
    await start(page, article);
    await paste(page, asHtml(html));
    await page.evaluate(() => editor.view.dispatch(editor.view.state.tr.insertText('«')));
    expect.soft(await read(page), name).toBe(expected);
  }
});

test('any paste, anywhere, keeps every word in order and every table square', async ({ page }) => {
  const wrap = (tag, inner) =>
    fc.array(inner, { minLength: 1, maxLength: 3 }).map((parts) => `<${tag}>${parts.join('')}</${tag}>`);
  const line = fc.constantFrom('@', '<b>@</b> @', '@<br>@', '<code>@</code>');
  const { block } = fc.letrec((tie) => ({
    block: fc.oneof(
      { maxDepth: 2 },
      ...['p', 'h2'].map((tag) => wrap(tag, line)),
      // Code is a card, so a selection can hold it but cannot end in it. Its words are marked # and not @.
      fc.constant('<p>@</p><pre>#<br>#</pre><p>@</p>'),
      wrap('blockquote', tie('block')),
      ...['ul', 'ol'].map((tag) => wrap(tag, fc.oneof(wrap('li', tie('block')), wrap('ul', wrap('li', line))))),
      wrap('table', wrap('tr', wrap('td', tie('block')))),
    ),
  }));
  const numbered = (html, letter, count = 0) => html.replace(/[@#]/g, () => `${letter}${count++}.`);
  const words = (text) => text.match(/[ab]\d+\./g) ?? [];
  const only = (letter, list) => list.filter((word) => word[0] === letter);

  const property = fc.asyncProperty(
    wrap('div', block),
    wrap('div', block),
    fc.nat(),
    fc.nat(),
    fc.boolean(),
    async (article, html, x, y, isCopy) => {
      const parts = article.split(/(?<=@)/);
      const [from, to] = [x, y].map((n) => 1 + (n % (parts.length - 1))).sort((a, b) => a - b);
      parts[to] = `»${parts[to]}`;
      parts[from] = `«${parts[from]}`;
      const kept = words(numbered(parts.join(''), 'a').replace(/«.*»/s, ''));
      if (isCopy) {
        await start(page, numbered(html.replace('@', '«@').replace(/@(?!.*@)/, '@»'), 'b'));
        await page.keyboard.press('Control+c');
      }
      await start(page, numbered(parts.join(''), 'a'));
      await (isCopy ? page.keyboard.press('Control+v') : paste(page, asHtml(numbered(html, 'b'))));

      const after = words(await read(page));
      expect(only('a', after)).toEqual(kept);
      expect(only('b', after)).toEqual(words(numbered(html, 'b')));
      const widths = await page.$$eval('table', (tables) =>
        tables.map(({ rows }) => new Set([...rows].map((row) => row.cells.length)).size),
      );
      expect(widths.filter((count) => count !== 1)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('plain text is literal, in paragraphs and lines', async ({ page }) => {
  await paste(page, { 'text/plain': '# a\r\n<b>{name}</b> {x}\r\n\r\n- www.example.org\n' });
  expect(await read(page)).toBe('# a⏎<b><name></b> {x} ¶ - www.example.org');
});

test('pictures land in their places while the writer types, and a failure is said', async ({ page }) => {
  await paste(
    page,
    asHtml(
      `<p>a</p><figure>${png('one', 'Alt')}<figcaption>Cap</figcaption></figure>${png('two')}${png('three')}<ul><li>${png('four')}</ul><p>b`,
    ),
  );
  await page.keyboard.type('c');
  await page.evaluate(() => editor.view.dispatch(editor.view.state.tr.insertText('First ', 1)));
  expect(JSON.stringify(await json(page))).not.toContain('picture');
  for (const failure of [undefined, 'The disk is full.', undefined, undefined]) await endUpload(page, failure);
  await expectLastMessage(page, '! The disk is full.');
  expect(await read(page)).toBe(
    'First a ¶ picture(/media/one, Alt, Cap) ¶ picture(/media/three) ¶ ul(picture(/media/four)) ¶ bc',
  );
});

test('Word’s pictures come from its RTF, and not from its picture of the selection', async ({ page }) => {
  const pict = (kind, name) =>
    `{\\pict{\\*\\picprop{\\sp{\\sn a}{\\sv 1}}}\\picw10\\${kind}{\\*\\blipuid 00ff}${Buffer.from(name).toString('hex')}\r\n}`;
  const rtf = `{\\rtf1 \\{ {\\*\\shppict${pict('emfblip', 'chart')}}{\\*\\shppict${pict('pngblip', 'one')}}{\\nonshppict${pict('wmetafile8', 'old')}}}`;
  const html = '<p>a<img src="file:///1.png"></p><p><img src="file:///2.png"></p><p class=MsoCaption>Figure 1</p><p>b';
  await paste(page, { 'text/html': html, 'text/rtf': rtf }, [['image.png', 'image/png']]);
  await endUpload(page);
  await expectLastMessage(
    page,
    '! Added a picture to the library. Left out: 1 picture that the clipboard did not hold',
  );
  expect(await read(page)).toBe('a ¶ picture(/media/one, Figure 1) ¶ b');
});

test('a copied picture and a dropped file are uploaded, and other files are refused', async ({ page }) => {
  await start(page, '<table><tr><td>a«<td>b</table><p>cd');
  await paste(page, { 'text/html': '<img src="https://example.org/a.png" alt="Alt">' }, [['copied', 'image/png']]);
  await endUpload(page);
  await expectLastMessage(page, 'What a cell cannot hold is below its table.');
  await page.evaluate(() => editor.drop(editor.view.state.doc.content.size - 2, {}, [['dropped', 'image/png']]));
  await endUpload(page);
  await expectLastMessage(page, 'Added');
  await paste(page, {}, [['a.pdf', 'application/pdf']]);
  await expectLastMessage(page, '! Nothing was pasted: a.pdf is not a picture.');
  expect(await read(page)).toBe('table(a|b) ¶ picture(/media/copied, Alt) ¶ c ¶ picture(/media/dropped) ¶ d');
});

test('a picture stays out once its paste is undone, or the article is read-only', async ({ page }) => {
  await paste(page, asHtml(`<p>a</p>${png('one')}<p>b`));
  await page.keyboard.press('Control+z');
  await endUpload(page);
  await expectLastMessage(page, 'is in the library, but could not be put in its place');
  await paste(page, {}, [['two', 'image/png']]);
  await page.evaluate(() => editor.view.setProps({ editable: () => false }));
  await endUpload(page);
  await expectLastMessage(page, 'two is in the library');
  expect(await read(page)).toBe('');
});

const text = (text, ...marks) => ({ type: 'text', text, ...(marks.length && { marks }) });
const node = (type, attrs, ...content) => ({ type, ...(attrs && { attrs }), ...(content.length && { content }) });

test('a copy from one article to another loses nothing', async ({ page }) => {
  const article = [
    node('heading', { level: 3 }, text('{name}  a', { type: 'link', attrs: { href: '#b', title: 'T' } })),
    node('paragraph', null, node('placeholder', { key: 'name' }), node('comment', { text: 'Check' })),
    node('component', { name: 'Note', props: { title: 'N' } }, node('paragraph', null, text('b'))),
    node('table', null, node('row', null, node('cell', { align: 'right' }, text('c')))),
    node('picture', { src: '/media/a.png', alt: 'A', caption: 'C' }),
    node('paragraph', null),
  ];
  await page.evaluate((article) => editor.open(article) ?? editor.select(), article);
  await page.keyboard.press('Control+x');
  expect(await read(page)).toBe('');
  await page.evaluate(() => editor.open());
  await page.keyboard.press('Control+v');
  expect(await json(page)).toEqual(article);
});

test('a cut that is pasted back changes nothing', async ({ page }) => {
  for (const html of [
    '<p>a« b »c',
    '<h2>a«b</h2><p>c»d',
    '<p>a«b</p><h2>c»d</h2>',
    '<ul><li>a«b<li>c»d<li>e</ul>',
    '<ul><li>a«b<ul><li>c»d</ul></ul>',
    '<ul><li>a«b</ul><blockquote>c»d</blockquote>',
    '<p>a«b</p><pre>c\nd</pre><p>e»f',
    '<table><tr><td>a«b<br>c»d<td>e</table>',
    '<table><tr><td>«a<td>b<tr><td>c<td>d»</table>',
  ]) {
    await start(page, html);
    const before = await read(page);
    await page.keyboard.press('Control+x');
    expect(await read(page)).not.toBe(before);
    await page.keyboard.press('Control+v');
    expect.soft(await read(page), html).toBe(before);
  }
});

test('text that is dragged out of a table leaves it square', async ({ page }) => {
  await start(page, '<table><tr><td>a<td>«bbbb<tr><td>c»<td>d</table><p>e');
  await page.evaluate(() => {
    const { view } = editor;
    const dataTransfer = new DataTransfer();
    for (const [type, pos] of [
      ['dragstart', 8],
      ['drop', view.state.doc.content.size - 1],
    ]) {
      const { left, top } = view.coordsAtPos(pos);
      view.dom.dispatchEvent(new DragEvent(type, { dataTransfer, clientX: left, clientY: top + 2, cancelable: true }));
    }
  });
  expect(await read(page)).toBe('table(a| / |d) ¶ e ¶ table(|bbbb / c|) ¶ ');
});

test('a forged copy gets no further than the schema and safe links', async ({ page }) => {
  const forge = (...content) =>
    paste(page, {
      'application/x-rich-text+json': JSON.stringify({ content, openStart: 9, openEnd: 9 }),
      'text/plain': '-',
    });
  await forge(node('paragraph', null, text('a', { type: 'link', attrs: { href: 'javascript:alert(1)' } })));
  await forge(node('script', null));
  await forge(node('heading', { level: '1 onclick' }));
  await forge(node('paragraph', null, node('table', null)));
  expect(await read(page)).toBe('a---');
});
