import { type Form, valueOfOption } from '../../forms/form';
import { type Memo, noMemo } from '../../lib/memo';
import { fill, type Placeholders, undoubleBraces } from '../../lib/placeholders';
import { splitAddress } from '../addresses';
import { type Content, sharedOf } from '../content';
import type { Kind, ReadContext } from '../kind';
import { kinds } from '../kinds';
import { notFoundPath, type Page, pageSchema } from '../kinds/pages';
import { isHidden, type Translation, translationFile } from '../kinds/translations';
import { isWording, type TextVisitor } from '../map-texts';
import { mapWords, withLooseEntries } from '../rich-text/translate';
import { defaultLanguage, type Language, pathIn } from './languages';
import { withOwnPages } from './own-menu';

/** Gives each option an explicit value, so that translating its label does not change what is stored. */
const withStoredValues = (form: Form): Form => ({
  ...form,
  fields: form.fields.map((field) => ({
    ...field,
    ...(field.options && { options: field.options.map((option) => ({ ...option, value: valueOfOption(option) })) }),
  })),
});

function translateInto(lang: string, content: Content, english: Placeholders, block: ReadContext['block'], memo: Memo) {
  const tables = Object.values(content.translations).filter((translation) => translation.lang === lang);
  const common = tables.find(({ page }) => !page);
  // A translation whose page has been removed is skipped, and shows again if the page is restored.
  const originals = tables.flatMap((table) => {
    const page = table.page && Object.hasOwn(content.pages, table.page) && content.pages[table.page];
    return page && !page.lang && page.path !== notFoundPath ? [{ table, page }] : [];
  });
  const addresses = Object.fromEntries(originals.map(({ page }) => [page.path, pathIn(lang, page.path)]));
  const native = Object.values(content.pages).filter((page) => page.lang === lang);
  const paths = [...Object.values(addresses), ...native.map(({ path }) => path)];
  if (isHidden(content.translations, lang)) {
    const empty = (): Language => ({ documents: {}, addresses: {}, paths: [], hidden: paths });
    return { language: memo(`hidden ${lang}`, paths, empty), pages: [] };
  }

  function translator(placeholders: Placeholders, ...used: (Translation | undefined)[]): TextVisitor {
    const entries = withLooseEntries(used.flatMap((table) => table?.texts ?? []));
    const known = new Map(entries.map(({ original, text }) => [undoubleBraces(fill(original, english)), text]));
    return (text, field) => {
      if (isWording(field) && known.has(text)) return undoubleBraces(fill(`${known.get(text)}`, placeholders));
      const { path, search, hash } = splitAddress(text);
      return field.control === 'link' && addresses[path] ? addresses[path] + search + hash : text;
    };
  }

  function translateShared() {
    const forms = Object.fromEntries(Object.entries(content.forms).map(([id, form]) => [id, withStoredValues(form)]));
    const words = { [lang]: content.words[lang] ?? content.words[defaultLanguage] };
    const documents: Record<string, unknown> = {};
    const placeholders = { ...english };
    const visit = translator(placeholders, common);
    for (const [name, value] of Object.entries({ ...sharedOf(content), forms, words })) {
      const kind: Kind<unknown> = kinds[name as keyof typeof kinds];
      const translate = (document: unknown) => mapWords(kind.schema, document, visit);
      documents[name] =
        typeof kind.files === 'string'
          ? translate(value)
          : Object.fromEntries(Object.entries(value).map(([id, document]) => [id, translate(document)]));
      Object.assign(placeholders, kind.placeholders?.(documents[name]));
    }
    return { documents, placeholders };
  }
  const sharedInputs = [common, english, ...Object.values(sharedOf(content)), ...Object.keys(addresses)];
  const shared = memo(`shared in ${lang}`, sharedInputs, translateShared);

  const pages = originals.map(({ table, page }): [string, Page] => [
    `${lang}/${table.page}`,
    memo(`${table.page} in ${lang}`, [shared, table, page], () => ({
      ...mapWords(pageSchema(block), page, translator(shared.placeholders, common, table)),
      path: pathIn(lang, page.path),
      lang,
      translation: { file: translationFile(table), byModel: Boolean(table.byModel && !table.reviewed) },
    })),
  ]);
  const { menus, words } = shared.documents as Pick<Content, 'menus' | 'words'>;
  const main = withOwnPages(menus, lang, [...pages.map(([, page]) => page), ...native], `${words[lang]?.shell.more}`);
  const language = memo(
    `language ${lang}`,
    [shared, JSON.stringify(main), ...paths],
    (): Language => ({
      documents: { ...shared.documents, menus: { ...menus, main } },
      addresses,
      paths,
    }),
  );
  // Every language has a page for wrong addresses, whose texts are translated with those that all pages share.
  for (const [name, page] of Object.entries(content.pages).filter(([, { path }]) => path === notFoundPath)) {
    const translate = () => mapWords(pageSchema(block), page, translator(shared.placeholders, common));
    const path = pathIn(lang, notFoundPath);
    pages.push([`${lang}/${name}`, memo(path, [shared, page], () => ({ ...translate(), path, lang }))]);
  }
  return { language, pages };
}

/** Adds each translated page, and the shared documents in each language. A text with no translation stays English. */
export function withTranslations(
  content: Content,
  placeholders: Placeholders,
  block: ReadContext['block'],
  memo = noMemo,
): Content {
  const inputs = [content.pages, content.translations, placeholders, ...Object.values(sharedOf(content))];
  const translated = memo('translated', inputs, () => {
    const used = [...Object.values(content.translations), ...Object.values(content.pages)].map(({ lang }) => lang);
    const others = [...new Set(used)].flatMap((lang) => (lang && lang !== defaultLanguage ? lang : []));
    const results = others.map((lang) => ({ lang, ...translateInto(lang, content, placeholders, block, memo) }));
    const languages = results.map(({ lang, language }) => [lang, language]);
    const written = Object.entries(content.pages).filter(([, { lang }]) => !isHidden(content.translations, lang));
    return {
      pages: { ...Object.fromEntries(written), ...Object.fromEntries(results.flatMap(({ pages }) => pages)) },
      languages: memo('languages', languages.flat(), () => Object.fromEntries(languages)),
    };
  });
  return { ...content, ...translated };
}
