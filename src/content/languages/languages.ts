import { type Form, findForm } from '../../forms/form';
import { perObject } from '../../lib/memo';
import { decodeAddress, splitAddress } from '../addresses';
import type { Shared } from '../content';

export const defaultLanguage = 'en';

/** What the site holds in a language other than English. */
export interface Language {
  /** The menus, forms, claims and the like, translated. */
  documents: Partial<Omit<Shared, 'languages'>>;
  /** The address of each translated page, keyed by the address of its English original. */
  addresses: Record<string, string>;
  /** The address of every page in this language, whether translated or written in it. */
  paths: string[];
  /** Set for a language that is taken off the site, which has nothing else: the addresses that its pages would have. */
  hidden?: string[];
}

/** The languages with only their addresses. */
export const withoutDocuments = perObject(
  (languages: Record<string, Language>): Record<string, Language> =>
    Object.fromEntries(Object.entries(languages).map(([lang, each]) => [lang, { ...each, documents: {} }])),
);

export const pathIn = (lang: string, path: string) => (path === '/' ? `/${lang}` : `/${lang}${path}`);

export const inLanguage = (shared: Shared, lang = defaultLanguage): Shared => ({
  ...shared,
  ...(Object.hasOwn(shared.languages ?? {}, lang) && shared.languages?.[lang]?.documents),
});

/** The interface's words, in English where the language has none. */
export const wordsIn = (shared: Shared, lang = defaultLanguage) => {
  const { words } = inLanguage(shared, lang);
  return words[
    Object.hasOwn(words, lang) && !shared.languages?.[lang]?.hidden ? lang : defaultLanguage
  ] as Shared['words'][string];
};

/** The form in a language. Only the current revision is translated, so an earlier revision stays in English. */
export function formIn(shared: Shared, form: Form, lang?: string): Form {
  const translated = lang ? findForm(inLanguage(shared, lang).forms, form.id) : undefined;
  return translated && translated.revision === form.revision ? translated : form;
}

/** The languages that have each form, by its id: those that translate its title and its button. */
export const languagesOfForms = perObject(({ forms, languages = {} }: Shared): Record<string, string[]> => {
  const having = ({ id, title, submit }: Form) =>
    Object.keys(languages).filter((lang) => {
      const translated = languages[lang]?.documents.forms?.[id];
      return translated && translated.title !== title && translated.submit !== submit;
    });
  return Object.fromEntries(Object.values(forms).map((form) => [form.id, having(form)]));
});

/** Returns the language code from a request, if the site has that language. */
export const knownLanguage = ({ languages = {} }: Pick<Shared, 'languages'>, code: unknown) =>
  Object.keys(languages).find((lang) => lang === code && !languages[lang]?.hidden);

/** Undefined for a page in English. */
export const languageOfPage = ({ languages = {} }: Pick<Shared, 'languages'>, path = '') =>
  Object.keys(languages).find((lang) => languages[lang]?.paths.includes(path));

/** The language of a form that was opened or sent from `page`, unless its address asks for one. */
export const languageOfForm = (shared: Shared, query: unknown, page?: string) =>
  knownLanguage(shared, Object(query).language) ?? languageOfPage(shared, page);

/** The address of a page in each language that it has, its own included. */
export function versionsOf({ languages = {} }: Pick<Shared, 'languages'>, path: string): Record<string, string> {
  const pairs = Object.values(languages).flatMap(({ addresses }) => Object.entries(addresses));
  const original = pairs.find(([, translated]) => translated === path)?.[0] ?? path;
  const translated = Object.entries(languages).flatMap(([lang, { addresses }]) =>
    addresses[original] ? [[lang, addresses[original]]] : [],
  );
  return { [defaultLanguage]: original, ...Object.fromEntries(translated) };
}

/** Each takes half a millisecond to make, and every page needs some. */
const namesIn: Record<string, Intl.DisplayNames> = {};

/** The name of the language `lang`, written in the language `readIn`. */
export function languageName(lang: string, readIn = lang): string {
  namesIn[readIn] ??= new Intl.DisplayNames([readIn], { type: 'language' });
  return namesIn[readIn].of(lang) ?? lang;
}

/** Files have no language, and the pages under /forms/ take the reader's. */
const noOwnLanguage = /^\/(forms|media)\/|\.(?!html$)\w+$/;

/** The language of the page that a link leads to, if that is a page of this site and in another language than `lang`. */
export function otherLanguageAt(site: Pick<Shared, 'languages' | 'vendor'> & { lang: string }, href: string) {
  const own = href.startsWith('http') ? URL.parse(href) : undefined;
  const path = own && own.origin === URL.parse(site.vendor.url)?.origin ? own.pathname : splitAddress(href).path;
  if (!path.startsWith('/') || noOwnLanguage.test(path)) return;
  const code = languageOfPage(site, decodeAddress(path).replace(/(?<=.)\/$/, '')) ?? defaultLanguage;
  return code === site.lang ? undefined : { code, name: languageName(code, site.lang) };
}
