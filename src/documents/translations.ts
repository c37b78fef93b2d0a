import type { Sources } from '../content/data';
import { nameOf } from '../content/document-name';
import { readTranslation } from '../content/kinds/translations';
import { originalsOf, untranslated } from '../content/languages/originals';
import { kindOf } from '../content/read-content';
import { blocks } from '../site/blocks';
import { subjectOf } from './addresses';
import { memoize } from './memoize';

/** The English texts that a translation covers, including those in drafts. */
export function originalsFor(file: string, sources: Sources) {
  const subject = subjectOf(file);
  const inputs = subject.page
    ? sources[`pages/${subject.page}.yaml`]
    : Object.entries(sources).filter(([other]) => kindOf(other) !== 'articles');
  return memoize(['originals', nameOf(file), inputs], () => originalsOf(subject, sources, blocks.schema));
}

/** How many texts of its original a translation lacks. */
export function textsLacking(file: string, sources: Sources): number {
  return untranslated(readTranslation(sources[file] ?? {}), originalsFor(file, sources)).length;
}
