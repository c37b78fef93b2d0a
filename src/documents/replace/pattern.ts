const wordCharacter = '[\\p{L}\\p{M}\\p{N}_]';

/** Letters such as ज़ can be typed as one character, which no Unicode normal form gives. */
const withNukta = new Map(
  [...'\u0958\u0959\u095A\u095B\u095C\u095D\u095E\u095F\u09DC\u09DD\u09DF'].map((letter) => [
    letter.normalize(),
    letter,
  ]),
);
const lookAlikes = [' \u00A0', "'’"];

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** One letter, in each of the ways of typing it that a reader cannot tell apart. */
function spellingsOf(letter: string): string {
  const alike = lookAlikes.find((set) => set.includes(letter)) ?? '';
  const spellings = new Set([letter, letter.normalize('NFD'), withNukta.get(letter) ?? letter, ...alike]);
  return spellings.size > 1 ? `(?:${[...spellings].map(escaped).join('|')})` : escaped(letter);
}

/** Finds this literal text. */
export function patternFor(text: string, { matchCase = false, wholeWord = false } = {}): RegExp {
  const source = (text.normalize().match(/.[\u093C\u09BC]?/gsu) ?? []).map(spellingsOf).join('');
  return new RegExp(
    wholeWord ? `(?<!${wordCharacter})${source}(?!${wordCharacter})` : source,
    matchCase ? 'gu' : 'giu',
  );
}
