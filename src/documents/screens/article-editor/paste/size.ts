import { limits } from '../../../../content/limits';

/** Stops a paste. Its message tells the writer why. */
export class Refusal extends Error {}

const reasons = {
  characters: 'an article holds at most # characters',
  tableColumns: 'a table holds at most # columns',
  tableRows: 'a table holds at most # rows',
  nesting: 'lists and quotations go at most # deep',
};

export function checkLimit(limit: keyof typeof reasons, amount: number) {
  if (amount > limits[limit]) throw new Refusal(reasons[limit].replace('#', limits[limit].toLocaleString('en')));
}

export function checkMarkupLength(length: number) {
  if (length > limits.fileCharacters) throw new Refusal('it is too large. Paste it in smaller parts');
}

/** Real pages wrap their text in dozens of elements that mean nothing, so this is well above the limit on nesting. */
const maxElementDepth = 250;
const needsNoEndTag =
  /^(area|base|br|col|dd|dt|embed|hr|img|input|li|link|meta|option|p|param|source|t[dhr]|track|wbr)$/;

/** Checks HTML before it is parsed, because a browser's parser takes quadratic time over deep nesting. */
export function checkHtmlSize(html: string) {
  // Pictures have a limit of their own, in the library.
  const markup = html.replace(/;base64,[^"'<>]*/g, '');
  checkMarkupLength(markup.length);
  const open: string[] = [];
  for (const [, isEnd, tag] of markup.toLowerCase().matchAll(/<!--.*?(?:-->|$)|<(\/?)([a-z][^\s/>]*)/gs)) {
    if (!tag || needsNoEndTag.test(tag)) continue;
    if (!isEnd) open.push(tag);
    else if (open.includes(tag)) open.length = open.lastIndexOf(tag);
    if (open.length > maxElementDepth) checkLimit('nesting', open.length);
  }
}
