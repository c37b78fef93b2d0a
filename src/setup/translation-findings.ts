import type { Content } from '../content/content';
import type { Sources } from '../content/data';
import { isHidden, translatedLanguages, translationFile } from '../content/kinds/translations';
import { originalsOf, untranslated } from '../content/languages/originals';
import { blocks } from '../site/blocks';
import type { Finding } from './finding';

/** Reports model translations that nobody has reviewed, and translations that lack some of their original's texts. */
export const translationFindings = ({ translations }: Content, sources: Sources): Finding[] =>
  Object.values(translations).flatMap((translation) => {
    if (isHidden(translations, translation.lang)) return [];
    const what = `The ${translatedLanguages[translation.lang]} ${translation.page ? `${translation.page} page` : 'for menus, forms and messages'}`;
    const { length } = untranslated(translation, originalsOf(translation, sources, blocks.schema));
    const problems = [
      length && `${what} lacks ${length === 1 ? '1 text' : `${length} texts`} of its original, now shown in English.`,
      translation.byModel &&
        !translation.reviewed &&
        `${what} is model-translated. Have a fluent reader check it, and mark it as reviewed.`,
    ];
    const file = translationFile(translation);
    return problems.flatMap((problem) => (problem ? { problem, where: file, at: { file } } : []));
  });
