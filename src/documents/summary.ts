import type { Content } from '../content/content';
import { type Data, type Sources, textIn } from '../content/data';
import { nameOf } from '../content/document-name';
import { jobNames } from '../content/job-names';
import { kinds } from '../content/kinds';
import { languageName } from '../content/languages/languages';
import { kindOf } from '../content/read-content';
import { fill, type Placeholders } from '../lib/placeholders';
import { subjectOf, writtenAddress } from '../publishing/addresses';
import { fieldsOf } from '../render/references';
import type { RequestState } from '../store/content-schema';

export type KindName = Exclude<keyof Content, 'languages'>;

/**
 * `draft`: never published. `changed`: published, with a newer draft. `held`: an article with `draft` or a future
 * `publishAt`. `hidden`: a published form that is left out of the desk's lists. `closed`: a published job that takes no
 * more applications.
 */
export type DocumentState =
  'published' | 'changed' | 'draft' | 'held' | 'hidden' | 'closed' | 'scheduled' | 'failed' | 'removed';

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

/** A writer's request that someone publish the draft. */
export interface PublishRequest extends Stamp {
  /** The id of the person who asked. */
  author: string;
  note: string;
  state: RequestState;
  /** The draft has changed since it was asked for. */
  outdated: boolean;
  /** How the request ended, such as "Published by Asha". */
  answer?: { text: string; at: string };
}

export interface DocumentSummary {
  id: string;
  file: string;
  kind: KindName;
  title: string;
  /** The document's URL path on the site, if it has one. */
  path?: string;
  lang?: string;
  /** The date that an article shows. */
  date?: string;
  state: DocumentState;
  /** Whether a job is closed on the site, whatever its draft says. */
  closed?: boolean;
  /** The last save or publish. It is undefined for a document that came with the release and was never edited. */
  edited?: Stamp;
  schedule?: Schedule;
  request?: PublishRequest;
  /** Whether a new release has changed this document's built-in version since the team edited it. */
  overtaken?: boolean;
  /** For a translation, the number of the original's texts that are not translated yet. */
  lacking?: number;
}

const isLanguage = (code: string) => /^[a-z]{2,3}$/.test(code);

/** What a list shows of a document. */
export function summarise(file: string, data: Data, placeholders: Placeholders): Omit<DocumentSummary, 'id' | 'state'> {
  const kind = kindOf(file) as KindName;
  const { label, files } = kinds[kind];
  if (typeof files === 'string') return { file, kind, title: label };

  const filled = (value = '') => fill(value, placeholders) || undefined;
  const field = (name: string) => filled(textIn(data, name));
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
    path: filled(writtenAddress(file, { [file]: data })),
    lang: field('lang'),
    date: field('published'),
  };
}

/** The titles of the jobs by their files, told apart where they are alike. */
export function jobTitles(sources: Sources, placeholders: Placeholders): (file: string) => string | undefined {
  const jobs = Object.entries(sources).filter(([file]) => kindOf(file) === 'jobs');
  const names = jobNames(
    jobs.map(([file, data]) => ({
      ...data,
      slug: nameOf(file),
      title: summarise(file, data, placeholders).title,
      city: fill(textIn(data, 'city') ?? '', placeholders),
    })),
  );
  return (file) => names.get(nameOf(file));
}

export const anchorsIn = (file: string, data: Data) =>
  kindOf(file) === 'pages'
    ? fieldsOf(file, data).flatMap(({ text, field }) => (field.at(-1) === 'anchor' ? text : []))
    : [];
