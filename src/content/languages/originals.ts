import { z } from 'zod';
import { isShared } from '../content';
import { type Data, type Sources, withoutComments } from '../data';
import { nameOf } from '../document-name';
import type { Kind, ReadContext } from '../kind';
import { kinds } from '../kinds';
import { notFoundPath, pageSchema } from '../kinds/pages';
import type { Translation } from '../kinds/translations';
import { isWording, textsIn } from '../map-texts';
import { kindOf } from '../read-content';
import { wordsOfFields } from '../rich-text/translate';
import { defaultLanguage } from './languages';

/** The English texts of one part of a page, or of one shared document, with their placeholders unfilled. */
export interface Originals {
  title: string;
  /** Whether a translated page shows these texts. */
  needed: boolean;
  texts: { label: string; original: string }[];
}

const wordsOnEveryPage = ['shell', 'blocks', 'forms', 'replies', 'typing', 'tracking', 'mail', 'subscriptions'];

const partOf = (title: string, needed: boolean, schema: z.core.$ZodType | undefined, data: unknown): Originals => ({
  title,
  needed,
  texts: wordsOfFields(schema, data).flatMap(({ text, meta }) =>
    // A figure or a lone placeholder has nothing to translate.
    isWording(meta) && /\p{L}{2}/u.test(text.replace(/\{[\w.]+\}/g, ''))
      ? { label: `${meta.title}`, original: text }
      : [],
  ),
});

function pageParts(data: Data | undefined, block: ReadContext['block']): Originals[] {
  const { blocks, ...page } = data ?? {};
  return [
    partOf('In search results', true, pageSchema(block), page),
    ...[blocks ?? []].flat().map((data, index) => partOf(`Block ${index + 1}`, true, block, data)),
  ];
}

function sharedParts(sources: Sources, lang: string, block: ReadContext['block']): Originals[] {
  const shown = Object.keys(sources)
    .filter((file) => file.startsWith(`translations/${lang}-`))
    .flatMap((file) => textsIn(pageSchema(block), sources[`pages/${nameOf(file).slice(lang.length + 1)}.yaml`]))
    .concat(textsIn(kinds.menus.schema, sources['menus.yaml']));
  const isShown = (control: string, id: string) => shown.some((use) => use.meta.control === control && use.text === id);
  const isJoined = (list: string) =>
    shown.some(({ meta, text }) => meta.control === 'form' && sources[`forms/${text}.yaml`]?.list === list);

  return Object.entries(sources).flatMap(([file, data]) => {
    const name = kindOf(file);
    if (name === 'pages' && data.path === notFoundPath) return partOf('Page not found', true, pageSchema(block), data);
    if (!name || !isShared(name)) return [];
    const { schema, label, files }: Kind<unknown> = kinds[name];
    const id = nameOf(file);
    if (name === 'claims')
      return Object.entries(withoutComments(data)).map(([key, claim]) =>
        partOf(label, isShown('claim', key), schema, { [key]: claim }),
      );
    if (name === 'words')
      return Object.entries(id === defaultLanguage ? kinds.words.schema.shape : {}).map(([key, words]) =>
        partOf(`${z.globalRegistry.get(words)?.title}`, wordsOnEveryPage.includes(key), words, data[key]),
      );
    // Subscribers read a list's name only if it has no other wording.
    if (name === 'lists') return partOf(label, isJoined(id), schema, data.phrase ? { phrase: data.phrase } : data);
    const needed = ['menus', 'announcement', 'salesForms'].includes(name) || (name === 'forms' && isShown('form', id));
    return partOf(typeof files === 'string' ? label : `${label}: ${id}`, needed, schema, data);
  });
}

/** Every text that a translation can cover, without duplicates, and with the needed texts first. */
export function originalsOf(
  { lang, page }: { lang: string; page?: string },
  sources: Sources,
  block: ReadContext['block'],
): Originals[] {
  const parts = page ? pageParts(sources[`pages/${page}.yaml`], block) : sharedParts(sources, lang, block);
  const seen = new Set<string>();
  const merged: Originals[] = [];
  for (const part of parts.sort((a, b) => Number(b.needed) - Number(a.needed))) {
    const texts = part.texts.filter(({ original }) => !seen.has(original) && seen.add(original));
    const same = merged.find(({ title, needed }) => title === part.title && needed === part.needed);
    if (same) same.texts.push(...texts);
    else merged.push({ ...part, texts });
  }
  return merged.filter(({ texts }) => texts.length);
}

/** The needed texts that have no translation, as after a change to the original. */
export const untranslated = ({ texts }: Pick<Translation, 'texts'>, originals: Originals[]) =>
  originals
    .flatMap((part) => (part.needed ? part.texts : []))
    .filter(({ original }) => !texts.some((entry) => entry.original === original));
