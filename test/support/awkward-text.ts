import fc from 'fast-check';

/** Fragments that our regular expressions look for, and Unicode characters that are expensive to process. */
export const awkwardPieces = [
  ...'a.@-<>"\'/\\%&=?#:;,[]{}+ \t\r\n\0',
  ...['a.', 'a@', 'a ', '%22', '%ff', '::', '=?', 'mailto:', 'http://', 'xn--', '\r\n'],
  ...['\u0301', '\u0316', '\u0f73', '\uff9e', '\ufdfa', '\u200b', '\u202e', '\ud800', '🙏', 'क्', 'İ'],
];

const piece = fc.constantFrom(...awkwardPieces);

/** Generates text from a few short or long runs of those fragments. */
export const awkwardText = fc
  .array(fc.tuple(piece, fc.constantFrom(1, 1, 1, 2, 40, 700)), { maxLength: 8 })
  .map((runs) => runs.map(([text, times]) => text.repeat(times)).join(''));
