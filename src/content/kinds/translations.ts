import { z } from 'zod';
import { placeholdersIn } from '../../lib/placeholders';
import { type Data, listIn } from '../data';
import { choice, code, flag, group, list } from '../fields';
import { type ReadContext, yamlFolder } from '../kind';
import { validate } from '../validate';

export const translatedLanguages = {
  hi: 'Hindi',
  bn: 'Bengali',
  gu: 'Gujarati',
  kn: 'Kannada',
  ml: 'Malayalam',
  mr: 'Marathi',
  ta: 'Tamil',
  te: 'Telugu',
};

const rawText = (title: string) => z.string('is missing').trim().min(1, 'is empty').max(20_000).meta({ title });

const schema = group('Translation', {
  lang: choice('Language', translatedLanguages),
  page: code('Page', 'Without one, it translates the menus, forms and messages that all pages share.').optional(),
  byModel: flag('A language model translated it', 'The page says so, until the translation is reviewed.'),
  reviewed: flag('A fluent reader has reviewed it'),
  hidden: flag(
    'Take this language off the site',
    'Its addresses lead to the English pages, and the launch check leaves it out. Every translation is kept.',
  ),
  texts: list('Texts', group('Text', { original: rawText('English'), text: rawText('Translation') }), {
    min: 0,
    max: 5000,
  }).default([]),
});

export type Translation = z.output<typeof schema>;

export const translationFile = ({ lang, page }: Pick<Translation, 'lang' | 'page'>) =>
  `translations/${page ? `${lang}-${page}` : lang}.yaml`;

/** Whether a language is taken off the site. The switch is in the translation of what all its pages share. */
export const isHidden = (translations: Record<string, Translation>, lang = '') =>
  Object.hasOwn(translations, lang) && Boolean(translations[lang]?.hidden);

/** Reads a translation without validating it, for the editor. */
export function readTranslation(data: Data): Translation {
  const texts = listIn(data, 'texts').map(Object);
  return {
    ...data,
    texts: texts.map(({ original, text }) => ({ original: `${original}`, text: `${text ?? ''}` })),
  } as Translation;
}

function placeholderFault({ original, text }: Translation['texts'][number], { placeholders }: ReadContext) {
  const [inOriginal, inTranslation] = [placeholdersIn(original), placeholdersIn(text)];
  const isKnown = (key: string) => Object.hasOwn(placeholders, key);
  const unknown = inTranslation.find((key) => !inOriginal.includes(key) && !isKnown(key));
  if (unknown) return `{${unknown}} is not a placeholder. Copy it from the English, untranslated`;
  const missing = inOriginal.find((key) => !inTranslation.includes(key) && !isKnown(key));
  return missing && `{${missing}} is missing. Copy it from the English, untranslated`;
}

/**
 * A translation is a table from English texts to translated texts, applied to the English document. Both languages
 * therefore share one layout, and an English text that changes shows up as untranslated.
 */
export const translations = {
  ...yamlFolder('Translations', 'translations', schema),
  read(data: Data, context: ReadContext): Translation | undefined {
    const translation = validate(data, schema, { ...context, placeholders: {} });
    if (translation && translationFile(translation) !== context.file)
      context.report(`must be named ${translationFile(translation)}`);
    if (translation?.hidden && translation.page)
      context.report(`takes a whole language off the site, so it belongs in translations/${translation.lang}.yaml`, {
        field: ['hidden'],
      });
    for (const [index, entry] of translation?.texts.entries() ?? []) {
      const message = placeholderFault(entry, context);
      if (message) context.report(message, { field: ['texts', index, 'text'] });
    }
    return translation;
  },
};
