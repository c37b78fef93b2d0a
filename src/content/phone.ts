const written = /^(\(?\+?[\d ().]+?)(?:[ ,;]*(?:x|ext(?:n|ension)?)[.:= ]*(\d{1,6}))?$/i;

/** The `tel:` link for a number as people write it. Undefined if the text is not one phone number. */
export function phoneLink(text: string): string | undefined {
  // A number copied from a chat or a document can hold direction marks, and spaces and dashes of any kind.
  const plain = text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Pd}]+/gu, ' ')
    // A slash may follow an area code. Anywhere else it parts two numbers.
    .replace(/^(0\d{1,4}) ?\//, '$1 ')
    .trim();
  const [, number = '', extension] = written.exec(plain) ?? [];
  const dialled = number
    .replace(/^\(?00/, '+')
    .replace(/(\+.*)\(0\)/, '$1')
    .replace(/[^\d+]/g, '')
    // India's code is often written without its plus, or followed by the 0 that is dialled only without it.
    .replace(/^\+?910?(\d{10})$/, '+91$1');
  return /^\+?\d{4,15}$/.test(dialled) ? `tel:${dialled}${extension ? `;ext=${extension}` : ''}` : undefined;
}
