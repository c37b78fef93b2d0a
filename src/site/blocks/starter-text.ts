import type { FieldPath } from '../../content/fault';
import { drawings } from '../drawings';
import { blocks } from '.';

/** Matches sample text that tells the editor what to write. Other text, such as "Read more", can be published. */
const promptPattern =
  /^(Say|Then|Name the|Put the|Answer it|Begin with|Give the|And how|First|Second|Third|Their|What is the)\b|^What .*\.$/;

/** A drawing's labels are too short for instructions, so its sample says what belongs there: "An action". */
const drawingPromptPattern = /^(An?|Another|One (line|way)|Its|Last|Why|How|When|Where|What(?! happened$))\b/;

interface PlacedText {
  field: FieldPath;
  text: string;
}

const valuesIn = (value: unknown, field: FieldPath = []): { field: FieldPath; value: unknown }[] => [
  { field, value },
  ...Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    valuesIn(inner, [...field, Array.isArray(value) ? Number(key) : key]),
  ),
];

const textsIn = (root: unknown, at: FieldPath = []): PlacedText[] =>
  valuesIn(root, at).flatMap(({ field, value }) =>
    value && typeof value === 'string' && field.at(-1) !== 'type' ? { field, text: value } : [],
  );

const wordsOf = (value: unknown) => textsIn(value).map(({ text }) => text);
const typeOf = (value: unknown) => `${(value as { type?: unknown } | null | undefined)?.type}`;

/** `blockWords` are those of the block's sample, which may come with a drawing of its own. */
function starterTextsInDrawing(drawing: unknown, at: FieldPath, blockWords: string[]): PlacedText[] {
  const sample = drawings.find(typeOf(drawing))?.sample;
  if (!sample) return [];
  const [texts, words] = [textsIn(drawing, at), [...wordsOf(sample), ...blockWords]];
  const prompts = texts.filter(
    ({ text }) => words.includes(text) && (promptPattern.test(text) || drawingPromptPattern.test(text)),
  );
  // A few samples hold no prompt. Such a drawing is named once, until any of its words are the editor's own.
  return prompts.length === 0 && texts.every(({ text }) => words.includes(text)) ? texts.slice(0, 1) : prompts;
}

/** Every prompt that the editor has not replaced: first those of the block's sample, then those of its drawings. */
export function starterTextsIn(block: unknown): PlacedText[] {
  const words = wordsOf(blocks.find(typeOf(block))?.sample);
  const found = [
    ...textsIn(block).filter(({ text }) => words.includes(text) && promptPattern.test(text)),
    ...valuesIn(block).flatMap(({ field, value }) => (field.length ? starterTextsInDrawing(value, field, words) : [])),
  ];
  return [...new Map(found.map((place) => [place.field.join(), place])).values()];
}
