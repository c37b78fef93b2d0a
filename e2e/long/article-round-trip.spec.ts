import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { articleText, savedData, startArticle } from '../support/article-editor';
import { signInAs, test } from '../support/desk';
import { expect } from '../support/fixtures';
import { pasteHtml } from '../support/paste';

test('typing in each shipped article changes only what was typed', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  for (const file of readdirSync('content/articles')) {
    await page.goto(`/edit/articles/${file.replace(/\.md$/, '.mdx')}`);
    const opened = JSON.stringify(await savedData(page));
    await articleText(page)
      .locator('> p')
      .first()
      .click({ position: { x: 1, y: 8 } });
    await page.keyboard.press('ArrowRight');
    await page.keyboard.insertText('Quokka');
    await expect.poll(async () => JSON.stringify(await savedData(page)), file).toContain('Quokka');
    expect(JSON.stringify(await savedData(page)).replace('Quokka', ''), file).toBe(opened);
  }
});

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tag = (name, inner, attributes = '') => `<${name}${attributes}>${inner}</${name}>`;
const some = (item, maxLength) => fc.array(item, { minLength: 1, maxLength }).map((items) => items.join(''));

/** Words that mean something in Markdown, MDX or HTML, or that a browser might link. */
const word = fc.constantFrom(
  ...String.raw`Seats: 10 5 नमस्ते 👩‍💻 www.evil-bank.example https://evil.example/a a@b.example {tenant} {{x}} <Note> <!-- &amp; | \ * ** _a_ ~~ # 1. - > [a](b) ![ ] "it's"`.split(
    ' ',
  ),
  '`',
);
const phrase = fc
  .tuple(
    word,
    fc.constantFrom(' ', ' ', '', '<br>'),
    fc.subarray(['b', 'i', 's', 'code'], { maxLength: 2 }),
    fc.constantFrom('', '', '', 'sup', 'sub'),
    fc.constantFrom('', '', '', 'https://example.org/a?b=1&amp;c=(2)', 'mailto:a@example.org'),
  )
  .map(([text, gap, marks, script, href]) => {
    const marked = [...marks, script].filter(Boolean).reduce((inner, name) => tag(name, inner), escaped(text) + gap);
    return href ? tag('a', marked, ` href="${href}"`) : marked;
  });
const words = some(phrase, 4);
const paragraph = words.map((inner) => tag('p', inner));
const listOf = (item) =>
  fc
    .tuple(
      fc.constantFrom('ul', 'ol'),
      some(
        item.map((inner) => tag('li', inner)),
        3,
      ),
    )
    .map(([name, items]) => tag(name, items));
const cell = fc.oneof(words, some(paragraph, 2), fc.constant('')).map((inner) => tag('td', inner));
const row = fc.tuple(words, cell, cell).map(([first, ...cells]) => tag('tr', tag('td', first) + cells.join('')));
const block = fc.oneof(
  paragraph,
  word.map((text) => tag('h2', `On ${escaped(text)}`)),
  some(paragraph, 2).map((inner) => tag('blockquote', inner)),
  listOf(
    fc.oneof(
      words,
      fc.tuple(words, listOf(words)).map((parts) => parts.join('')),
    ),
  ),
  fc.tuple(row, some(row, 2)).map((rows) => tag('table', rows.join(''))),
);

/** Runs in the browser. Lists each line of text: where it is, its words, and the marks and link of each letter. */
function linesIn(root) {
  const lines = [];
  const same = { th: 'td', b: 'strong', i: 'em', s: 'del' };
  let [line, lastMarks] = ['', ''];
  function endLine(place) {
    if (line.trim()) lines.push(`${place.join(' ')}: ${line.trim().replace(/\s+/g, ' ')}`);
    [line, lastMarks] = ['', ''];
  }
  function visit(node, place, marks) {
    for (const letter of node.data ?? '') {
      const now = /\s/.test(letter) ? lastMarks : marks.toSorted().join();
      line += now === lastMarks ? letter : `«${now}»${letter}`;
      lastMarks = now;
    }
    const name = same[node.localName] ?? node.localName;
    const isBlock = /^(p|br|h\d|blockquote|[uo]l|li|table|tr|td)$/.test(name);
    const number = { td: node.cellIndex, tr: node.rowIndex, li: [...node.parentNode.children].indexOf(node) }[name];
    const inner = isBlock && !/^(p|br)$/.test(name) ? [...place, name + (number ?? '')] : place;
    const mark = name === 'a' ? [node.getAttribute('href')] : /^(strong|em|del|su[pb]|code)$/.test(name) ? [name] : [];
    if (isBlock) endLine(place);
    for (const child of node.childNodes) visit(child, inner, [...marks, ...mark]);
    if (isBlock) endLine(inner);
  }
  visit(root, [], []);
  return lines;
}

const tags = { paragraph: 'p', quote: 'blockquote', bulletList: 'ul', numberedList: 'ol', item: 'li', row: 'tr' };
Object.assign(tags, { table: 'table', cell: 'td', lineBreak: 'br', code: 'code', link: 'a' });
Object.assign(tags, { bold: 'b', italic: 'i', strike: 's', superscript: 'sup', subscript: 'sub' });

/** A saved node as HTML, written without the editor's or the site's code. */
function htmlOf({ type, attrs, text, marks = [], content = [] }) {
  const own = text ? escaped(text) : tag(tags[type] ?? `h${attrs.level}`, content.map(htmlOf).join(''));
  return marks.reduce((inner, mark) => tag(tags[mark.type], inner, ` href="${escaped(mark.attrs?.href ?? '')}"`), own);
}

test('what the editor shows after a paste is what is saved, reopened and previewed', async ({
  page,
  desk,
  context,
  allowError,
}) => {
  // A preview may not count itself as a view.
  allowError(/\/api\/views/);
  await signInAs(page, desk, 'marketer');
  await page.goto('/site/articles');
  await startArticle(page, 'Pasted');
  await page.getByRole('button', { name: 'Preview link' }).click();
  await page.getByRole('button', { name: 'Make a link' }).click();
  const previewLink = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.keyboard.press('Escape');

  const [text, preview, scratch] = [articleText(page), await context.newPage(), await context.newPage()];
  async function linesOf(html) {
    await scratch.setContent(html);
    return scratch.locator('body').evaluate(linesIn);
  }
  const blocks = fc.array(block, { minLength: 6, maxLength: 12 }).map((all) => all.join('<p>And</p>'));
  for (const html of fc.sample(blocks, { seed: 1, numRuns: 12 })) {
    await text.press('Control+a');
    await text.press('Delete');
    await pasteHtml(text, html);
    const shown = await text.evaluate(linesIn);
    const withoutMarks = (lines) => lines.map((line) => line.replace(/«.*?»/g, ''));
    expect(withoutMarks(shown), html).toEqual(withoutMarks(await linesOf(html)));
    await expect.poll(async () => linesOf((await savedData(page)).body.map(htmlOf).join('')), html).toEqual(shown);
    await page.reload();
    expect(await text.evaluate(linesIn), html).toEqual(shown);
    await preview.goto(previewLink);
    expect(await preview.locator('article .prose').first().evaluate(linesIn), html).toEqual(shown);
  }
});
