import { limits } from '../../../../content/limits';
import { over } from '../../../../content/rich-text/limit-fault';

/** Stops a paste. Its message tells the writer why. */
export class Refusal extends Error {}

export function checkLimit(limit: keyof typeof over & keyof typeof limits, amount: number) {
  if (amount > limits[limit]) throw new Refusal(over[limit]);
}

const tooLarge = 'it is too large. Paste it in smaller parts';

export function checkMarkupLength(length: number) {
  if (length > limits.fileCharacters) throw new Refusal(tooLarge);
}

/** Real pages wrap their text in dozens of elements that mean nothing, so this is well above the limit on nesting. */
const maxElementDepth = 250;
const maxElements = 100_000;
const needsNoEndTag = /^(area|base|br|col|embed|hr|img|input|li|link|meta|option|p|param|source|t[dhr]|track|wbr)$/;

/** Checks HTML before it is parsed, because a browser's parser takes quadratic time over deep nesting. */
export function checkHtmlSize(html: string) {
  // Pictures have a limit of their own, in the library.
  const markup = html.replace(/;base64,[^"'<>]*/g, '');
  checkMarkupLength(markup.length);
  const open: string[] = [];
  let elements = 0;
  for (const [, isEnd, tag] of markup.toLowerCase().matchAll(/<!--.*?(?:-->|$)|<(\/?)([a-z][^\s/>]*)/gs)) {
    if (tag && !isEnd && ++elements > maxElements) throw new Refusal(tooLarge);
    if (!tag || needsNoEndTag.test(tag)) continue;
    if (!isEnd) open.push(tag);
    else if (open.includes(tag)) open.length = open.lastIndexOf(tag);
    if (open.length > maxElementDepth) checkLimit('nesting', open.length);
  }
}
