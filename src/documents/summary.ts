import type { Content, Sources } from '../content/content';
import { nameOf } from '../content/document-name';
import { kinds } from '../content/kinds';
import { languageName, pathIn } from '../content/languages/languages';
import { kindOf } from '../content/read-content';
import { parseYaml } from '../content/read-yaml';
import { fill, type Placeholders } from '../lib/placeholders';
import { articlePath } from '../site/blog/addresses';
import { memoize } from './memoize';

export type KindName = Exclude<keyof Content, 'languages'>;

/**
 * `draft`: never published. `changed`: published, with a newer draft. `held`: an article with `draft` or a future
 * `publishAt`.
 */
export type DocumentState = 'published' | 'changed' | 'draft' | 'held' | 'scheduled' | 'failed' | 'removed';

/** Who did something, and when. */
export interface Stamp {
  by: string;
  at: string;
}

export interface Schedule extends Stamp {
  /** The other documents that are published by the same schedule. */
  together: string[];
  /** The draft has changed since it was scheduled. */
  outdated: boolean;
  failure?: string;
}

export interface DocumentSummary {
  file: string;
  kind: KindName;
  title: string;
  /** The document's URL path on the site, if it has one. */
  path?: string;
  lang?: string;
  /** The date that an article shows. */
  date?: string;
  state: DocumentState;
  /** The last save or publish. It is undefined for a document that came with the release and was never edited. */
  edited?: Stamp;
  schedule?: Schedule;
  /** Whether a new release has changed this document's built-in version since the team edited it. */
  overtaken?: boolean;
  /** For a translation, the number of the original's texts that are not translated yet. */
  lacking?: number;
}

/** An article's front matter including its `---` lines, or the whole of a YAML document. */
export const fieldsText = (text: string) => /^\s*---\s*?\n.*?\n---/s.exec(text)?.[0] ?? text;

/** A field at the top level, read without parsing the rest, which may be long or broken. */
export function topField(text: string, name: string): string | undefined {
  const [lines] = new RegExp(`^${name}:.*(\\r?\\n[ \\t]+.*){0,5}`, 'm').exec(fieldsText(text)) ?? [''];
  const value = (parseYaml(lines, () => {})?.data as Record<string, unknown> | null)?.[name];
  return value === undefined || typeof value === 'object' ? undefined : `${value}`.trim();
}

/** The kinds whose address comes from the name of the file. */
export const addressByName: Record<string, (name: string) => string> = {
  articles: articlePath,
  forms: (id) => `/forms/${id}`,
  jobs: (slug) => `/careers/${slug}`,
};

/** A document's address as written, with its placeholders not yet filled in. */
export function writtenAddress(file: string, texts: Sources): string | undefined {
  const [kind = '', text = ''] = [kindOf(file), texts[file]];
  if (kind === 'pages') return memoize(['path', text], () => topField(text, 'path'));
  if (kind !== 'translations') return addressByName[kind]?.(nameOf(file));
  const { lang, page } = subjectOf(file);
  const original = writtenAddress(`pages/${page}.yaml`, texts);
  return original && pathIn(lang, original);
}

/** The language and the page that a translation's file is named for. */
export function subjectOf(file: string) {
  const [lang = '', ...page] = nameOf(file).split('-');
  return { lang, page: page.join('-') };
}

const isLanguage = (code: string) => /^[a-z]{2,3}$/.test(code);

/** What a list shows of a document. */
export function summarise(file: string, text: string, placeholders: Placeholders): Omit<DocumentSummary, 'state'> {
  const kind = kindOf(file) as KindName;
  const { label, files } = kinds[kind];
  if (typeof files === 'string') return { file, kind, title: label };

  const filled = (value = '') => fill(value, placeholders) || undefined;
  const field = (name: string) => filled(topField(text, name));
  const name = nameOf(file);
  if (kind === 'words' && isLanguage(name))
    return { file, kind, title: `${label} in ${languageName(name, 'en')}`, lang: name };
  const { lang, page } = subjectOf(file);
  if (kind === 'translations' && isLanguage(lang)) {
    const what = page ? `${page.replaceAll('-', ' ')} page` : 'menus, forms and messages';
    return { file, kind, title: `${languageName(lang, 'en')}: ${what}`, lang };
  }
  const title = field('name') ?? field('formType') ?? field('title') ?? name;
  return {
    file,
    kind,
    title,
    path: filled(writtenAddress(file, { [file]: text })),
    lang: field('lang'),
    date: field('published'),
  };
}

export const anchorsIn = (text: string) =>
  [...text.matchAll(/^[ -]+anchor: *["']?([\p{L}\p{M}\p{N}_-]+)/gmu)].map(([, anchor]) => anchor as string);
