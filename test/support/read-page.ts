import { DomUtils, parseDocument } from 'htmlparser2';

const { findAll, findOne, textContent } = DomUtils;

const inline = /^(a|b|code|del|em|i|s|small|span|strong|sub|sup|time)$/;
const marks = /^(code|del|em|h[1-4]|strong|sub|sup|th)$/;

/** `data-unsearched` marks what the site adds around a document's own words, such as labels and related cards. */
const isAdded = ({ name, attribs }) => /^(script|style|svg|template)$/.test(name) || 'data-unsearched' in attribs;

function textOf(node) {
  if (node.type === 'text') return node.data;
  if (!node.children || isAdded(node)) return '';
  const text = node.children.map(textOf).join('');
  return inline.test(node.name) ? text : `\n${text}\n`;
}

/** What a visitor gets from a page's document: its words by line, and their marks, dates, links and pictures. */
export function readPage(html: string) {
  const page = parseDocument(html);
  const main =
    findOne(({ attribs }) => 'data-article' in attribs, page) ?? findOne(({ name }) => name === 'main', page);
  const all = (tag: RegExp) => findAll(({ name }) => tag.test(name), main);
  return {
    description: findOne(({ attribs }) => attribs.name === 'description', page)?.attribs.content,
    lines: textOf(main)
      .split('\n')
      .filter((line) => line.trim()),
    marks: all(marks).map((node) => `${node.name}: ${textContent(node)}`),
    dates: all(/^time$/).map(({ attribs }) => attribs.datetime),
    links: all(/^a$/).map(({ attribs }) => attribs.href),
    pictures: all(/^img$/).map(({ attribs: { src, alt } }) => ({ src, alt })),
  };
}
