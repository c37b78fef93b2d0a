import type { Sources } from '../content/data';
import { readTranslation } from '../content/kinds/translations';
import { originalsOf, untranslated } from '../content/languages/originals';
import { kindOf } from '../content/read-content';
import { createMemo } from '../lib/memo';
import { subjectOf } from '../publishing/addresses';
import { blocks } from '../site/blocks';

const memo = createMemo();

/** The English texts that a translation covers, including those in drafts. */
export function originalsFor(file: string, sources: Sources) {
  const subject = subjectOf(file);
  const inputs = subject.page
    ? [sources[`pages/${subject.page}.yaml`]]
    : Object.entries(sources).flatMap((entry) => (kindOf(entry[0]) === 'articles' ? [] : entry));
  return memo(file, inputs, () => originalsOf(subject, sources, blocks.schema));
}

/** How many texts of its original a translation lacks. Nobody is asked for those of a language that is off the site. */
export function textsLacking(file: string, sources: Sources): number {
  if (sources[`translations/${subjectOf(file).lang}.yaml`]?.hidden) return 0;
  return untranslated(readTranslation(sources[file] ?? {}), originalsFor(file, sources)).length;
}
