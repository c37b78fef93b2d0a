import { distance } from 'fastest-levenshtein';
import type { Environment } from './environment';

/** Shorter names are not checked for typos, because they resemble unrelated variables, as HOST does HOME. */
const minLengthForTypos = 8;

/** Warns of variables whose names look like a misspelling of one of the `known` settings. */
export function misspeltSettings(env: Environment, known: string[]) {
  const warnings: { problem: string; where: string }[] = [];
  for (const [name, value] of Object.entries(env)) {
    if (!value?.trim()) continue;
    const suggestion = known.includes(name) ? undefined : nearest(name, known);
    if (suggestion)
      warnings.push({
        where: name,
        problem: `${name} is not a setting, so it is ignored. Did you mean ${suggestion}?`,
      });
  }
  return warnings;
}

function nearest(name: string, known: string[]): string | undefined {
  const normalised = name.toUpperCase().replace(/[-.]/g, '_');
  const within = (maxEdits: number) =>
    known.find(
      (setting) =>
        Math.abs(setting.length - normalised.length) <= maxEdits &&
        (maxEdits === 0 || setting.length >= minLengthForTypos) &&
        distance(setting, normalised) <= maxEdits,
    );
  return within(0) ?? within(1) ?? within(2);
}
