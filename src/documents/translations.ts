import type { Sources } from '../content/content';
import { nameOf } from '../content/document-name';
import { readTranslation } from '../content/kinds/translations';
import { originalsOf, untranslated } from '../content/languages/originals';
import { blocks } from '../site/blocks';
import { memoize } from './memoize';
import { subjectOf } from './summary';

/** The English texts that a translation covers, including those in drafts. */
export function originalsFor(file: string, texts: Sources) {
  const subject = subjectOf(file);
  const inputs = subject.page ? texts[`pages/${subject.page}.yaml`] : texts;
  return memoize(['originals', nameOf(file), inputs], () => originalsOf(subject, texts, blocks.schema));
}

/** How many texts of its original a translation lacks. */
export function textsLacking(file: string, texts: Sources): number {
  const translation = memoize(['translation', texts[file]], () => readTranslation(texts[file] ?? ''));
  return untranslated(translation, originalsFor(file, texts)).length;
}
