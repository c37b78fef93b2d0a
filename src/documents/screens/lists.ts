import { screens } from '../../desk/screens';
import type { KindName } from '../summary';

interface DocumentListing {
  path: string;
  title: string;
  /** The singular noun for a row, such as "page". */
  one: string;
  text: string;
}

/** The kinds that have a list of their own. The rest are settings. */
export const lists = {
  pages: {
    path: screens.pages.path,
    title: 'Pages',
    one: 'page',
    text: 'Each is made of blocks, which you edit on the page itself.',
  },
  articles: {
    path: screens.articles.path,
    title: 'Articles',
    one: 'article',
    text: 'The blog. Authors and tags are under Settings.',
  },
  forms: {
    path: screens.forms.path,
    title: 'Forms',
    one: 'form',
    text: 'Any button can open one, and each has a page of its own.',
  },
  jobs: {
    path: screens.jobs.path,
    title: 'Jobs',
    one: 'job',
    text: 'Each has a page, and a place on the careers page while it is open.',
  },
  translations: {
    path: screens.translations.path,
    title: 'Translations',
    one: 'translation',
    text: 'Each keeps the layout of its original, and says when that has changed.',
  },
  settings: { path: screens.settings.path, title: 'Settings', one: 'setting', text: 'What every page draws on.' },
  drafts: {
    path: screens.drafts.path,
    title: 'Drafts',
    one: 'draft',
    text: 'All that is waiting to be published, or is scheduled.',
  },
} satisfies Record<string, DocumentListing>;

export type ListName = keyof typeof lists;

export const listOf = (kind: KindName): DocumentListing => lists[kind in lists ? (kind as ListName) : 'settings'];

/** The settings that few people open. They sit under Advanced. */
export const advancedSettings: KindName[] = [
  'trialKit',
  'duties',
  'unopenedLinks',
  'unconfirmed',
  'words',
  'scenarios',
];

/** The order of the kinds on the Settings screen. Kinds that are not listed come last. */
export const settingOrder: KindName[] = [
  'vendor',
  'brand',
  'menus',
  'announcement',
  'salesForms',
  'lists',
  'claims',
  'redirects',
  'tags',
  'articleEnding',
  'productFacts',
  'authors',
  ...advancedSettings,
];
