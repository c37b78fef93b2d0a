import type { FieldPath } from '../../content/fault';
import { blocks } from '.';

/** Matches sample text that tells the editor what to write. Other text, such as "Read more", can be published. */
const promptPattern =
  /^(Say|Then|Name the|Put the|Answer it|Begin with|Give the|And how|First|Second|Third|Their|What is the)\b|^What .*\.$/;

const textsIn = (value: unknown, field: FieldPath = []): { field: FieldPath; text: string }[] => {
  if (typeof value === 'string') return [{ field, text: value }];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    textsIn(inner, [...field, Array.isArray(value) ? Number(key) : key]),
  );
};

/** Finds the first prompt from the block's sample that the editor has not replaced. */
export function findStarterText(block: unknown) {
  const sample = blocks.find(`${(block as { type?: unknown } | null)?.type}`)?.sample;
  const prompts = textsIn(sample).flatMap(({ text }) => (promptPattern.test(text) ? text : []));
  return textsIn(block).find(({ text }) => prompts.includes(text));
}

export const starterTextsIn = (block: unknown) => [findStarterText(block) ?? []].flat();
