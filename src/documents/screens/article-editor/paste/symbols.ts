// Symbol and Wingdings draw a picture in place of each letter, so Word's tick reaches the clipboard as "ü".

/** Each key is a character's code, and its value is what the font draws for it and for the codes that follow. */
const runs: Record<string, Record<number, string>> = {
  symbol: {
    33: '!∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼',
    161: 'ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…',
    196: '⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑',
    241: '⟩∫',
  },
  wingdings: {
    34: '✂',
    40: '☎✆✉✉',
    67: '👍👎☜☞☝☟✋☺😐☹💣☠',
    108: '●❍■□□❑❒⬧⧫◆❖',
    128: '⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿·•',
    161: '○',
    167: '▪☐',
    171: '★',
    216: '➢',
    223: '←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳',
    251: '✗✓☒☑',
  },
  'wingdings 2': { 79: '✗✓☒☑☒☒', 163: '☐' },
  'wingdings 3': { 112: '▲▼△▽◀▶◁▷' },
  webdings: { 97: '✓', 114: '✗' },
};

const fonts = new Map(
  Object.entries(runs).map(([font, starts]) => [
    font,
    new Map(Object.entries(starts).flatMap(([start, run]) => [...run].map((symbol, i) => [Number(start) + i, symbol]))),
  ]),
);

/** Returns the characters that `font` draws for `text`. One that has no known equivalent is dropped and reported. */
export function readSymbols(text: string, font: string | undefined, onUnknown: () => void): string {
  const symbols = fonts.get(font ?? '');
  if (!symbols) return text;
  // Word also writes these characters in the private range that begins at F000.
  return text.replace(/[!-~\u0080-\u009f¡-ÿ\uf021-\uf0ff]/g, (character) => {
    const symbol = symbols.get(character.charCodeAt(0) & 0xff);
    if (!symbol) onUnknown();
    return symbol ?? '';
  });
}
