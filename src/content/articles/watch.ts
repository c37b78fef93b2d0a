import type { Options } from 'mdast-util-from-markdown';
import { codeText } from 'micromark-core-commonmark';

export type Extension = NonNullable<Options['extensions']>[number];
export type Construct = typeof codeText;
type Look = (parser: ThisParameterType<Construct['tokenize']>) => void;

/** A piece of syntax that never matches, and so only tells `look` where the parser tried it. */
export const watch = (look: Look): Construct => ({
  tokenize(_effects, _ok, nok) {
    look(this);
    return nok;
  },
});

/** Tells `look` of each of these characters that the parser meets outside code, escapes and addresses. */
export function watchText(characters: string, look: Look): Extension {
  // The parser must not stop inside a run of backticks, or it would start code there.
  const at = (character: string) => ({ ...watch(look), previous: character === '`' ? codeText.previous : undefined });
  return { text: Object.fromEntries([...characters].map((character) => [character.charCodeAt(0), at(character)])) };
}
