import { micromark, parse, postprocess, preprocess } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { checkNesting, limitCells, limitParagraphs, mostLines, tableCounter } from '../../content/articles/limits';
import { Refusal } from '../../content/articles/syntax';
import { tidyMarkdown } from '../../content/articles/tidy-markdown';
import { over } from '../../content/rich-text/limit-fault';

const github = limitCells(gfm({ singleTilde: false }));

const extensionsFor = (text: string, isMdx: boolean) => [
  github,
  limitParagraphs(text),
  { disable: { null: isMdx ? ['codeIndented'] : [] } },
];

// GitHub's filter of tags would turn a video's <iframe> into text. The HTML is only read, never shown.
const { htmlFlowData: _flow, htmlTextData: _text, ...exit } = gfmHtml().exit ?? {};
const unfiltered = { ...gfmHtml(), exit };

/** Finds where a text has code, and the links and footnotes that it defines and never uses. Refuses one that is too large. */
export function survey(text: string, isMdx: boolean) {
  const lines = text.split('\n');
  if (lines.length > mostLines) throw new Refusal(over.lines);
  tidyMarkdown(lines, { line: checkNesting, row: tableCounter() });
  const parser = parse({ extensions: extensionsFor(text, isMdx) });
  const tokens = postprocess(parser.document().write(preprocess()(text, undefined, true))).flatMap(([step, token]) =>
    step === 'enter' ? token : [],
  );
  const spans = (...types: string[]) =>
    tokens
      .filter(({ type }) => types.includes(type))
      .map(({ start, end }) => ({ start: start.offset, end: end.offset }));

  const uses = new Map<string, number>();
  for (const [label] of text.toLowerCase().matchAll(/\[[^[\]]*\]/g)) uses.set(label, (uses.get(label) ?? 0) + 1);
  const labels = spans('definitionLabel', 'gfmFootnoteDefinitionLabel').map(({ start, end }) => text.slice(start, end));
  return {
    code: spans('codeFenced', 'codeIndented', 'codeText'),
    unused: labels.filter((label) => uses.get(label.toLowerCase()) === 1),
  };
}

/** An article has no anchors for footnotes to jump between and no tick boxes, so both become plain text. */
export const toHtml = (text: string, isMdx: boolean) =>
  micromark(text, {
    extensions: extensionsFor(text, isMdx),
    htmlExtensions: [unfiltered],
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
  })
    .replace(/<a href="#user-content-fn-[^<>]*>(\d+)<\/a>/g, '$1')
    .replace(/ <a href="#user-content-fnref-[^<>]*>↩(?:<sup>\d+<\/sup>)?<\/a>/g, '')
    .replace('<h2 id="footnote-label" class="sr-only">', '<h2>')
    .replace(/<input type="checkbox" disabled="" (checked="" )?\/>/g, (_, checked) => (checked ? '☑' : '☐'));

const tableOf = (lines: string) =>
  `<table>${lines.replace(/^\|? ?(.*?) ?\|?$/gm, (_, row) => `<tr><td>${row.replaceAll(' | ', '</td><td>')}</td></tr>`)}</table>`;

/** A picture's title becomes its caption. Jekyll also takes a space in an address, and a table with no heading. */
export function asShownThere(html: string, isJekyll: boolean): string {
  const captioned = html.replace(
    /<p>(<img [^<>]* title="([^"]+)" \/>)<\/p>/g,
    '<figure>$1<figcaption>$2</figcaption></figure>',
  );
  if (!isJekyll) return captioned;
  return captioned
    .replace(/<p>([^<>]{1,20000})<\/p>/g, (all, lines: string) =>
      lines.includes('\n') && lines.split('\n').every((line) => line.includes(' | ')) ? tableOf(lines) : all,
    )
    .replace(
      /<code\b.*?<\/code>|(!?)\[([^[\]<>\n]{0,300})\]\(([^()<>\n]{1,300}\.\w{2,4})\)/gs,
      (all, isPicture, words, to) => {
        if (!to?.includes(' ')) return all;
        return isPicture ? `<img src="${to}" alt="${words}" />` : `<a href="${to}">${words}</a>`;
      },
    );
}
