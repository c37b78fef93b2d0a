import type { Shared } from '../content/content';
import type { Permission } from '../desk/roles';
import { siteLabels } from '../leads/labels';
import type { Importer } from './importer';

/** Something that a person gives to an import. A zip will do for either sort. */
export interface Input {
  label: string;
  /** Where to find it. */
  help: string;
  /** Its usual extensions. Where a folder is wanted, a file with another extension is refused. */
  extensions: string[];
  isFolder?: boolean;
  /** Its name on the command line: an argument for the source, and an option for the extra input. */
  usage: string;
}

/** An option is a switch, unless it has `choices` or is `text`. Its flag is its key in kebab case. */
export interface ImportOption {
  key: string;
  label: string;
  help: string;
  isRequired?: boolean;
  isText?: boolean;
  choices?: Record<string, string> | ((shared: Shared) => Record<string, string>);
}

export interface ImporterEntry {
  label: string;
  text: string;
  needs: Permission;
  source: Input;
  extra?: Input;
  options: ImportOption[];
  /** It calls `showColumns`, and takes the option `columns`. */
  hasColumns?: boolean;
  /** The screens to go on to once it has run, by their labels. The first is the main one. */
  next: Record<string, string>;
  /** Importers and their libraries are loaded only by the process that runs one. */
  load(): Promise<Importer<never>>;
}

const publish: ImportOption = {
  key: 'publish',
  label: 'Publish those that were public',
  help: 'A post that fails a check, or that visitors could not read, stays a draft.',
};
const afterPosts = { 'Finish importing': '/site/import/to-do', Articles: '/site/articles' };
const sheet = ['.csv', '.tsv', '.txt', '.zip'];

const entries = {
  wordpress: {
    label: 'WordPress',
    text: 'Posts and pages become drafts, with their pictures and redirects',
    needs: 'publish',
    source: {
      label: 'Export file',
      help: 'In WordPress, choose Tools, Export, All content.',
      extensions: ['.xml', '.zip'],
      usage: '<file.xml>',
    },
    extra: {
      label: 'Uploads folder',
      help: 'The folder wp-content/uploads from your host, or a zip of it. Pictures come only from here.',
      extensions: ['.zip'],
      isFolder: true,
      usage: '--uploads <folder-or-zip>',
    },
    options: [publish],
    next: afterPosts,
    load: async () => (await import('./wordpress/import')).importWordpress,
  },
  markdown: {
    label: 'Markdown',
    text: 'Posts from Hugo, Jekyll or Astro become drafts, with their pictures',
    needs: 'publish',
    source: {
      label: 'Site folder',
      help: 'The old site’s whole folder or a zip of it, so that its pictures are found too.',
      extensions: ['.zip', '.md', '.mdx', '.markdown'],
      isFolder: true,
      usage: '<dir>',
    },
    options: [publish],
    next: afterPosts,
    load: async () => (await import('./markdown/import')).importMarkdown,
  },
  redirects: {
    label: 'Redirects',
    text: 'Old addresses from a sheet or the Redirection plugin are added and published',
    needs: 'publish',
    source: {
      label: 'Sheet of redirects',
      help: 'Any CSV file of old and new addresses. In WordPress, choose Tools, Redirection, Import/Export.',
      extensions: [...sheet, '.json'],
      usage: '<file.csv>',
    },
    options: [],
    hasColumns: true,
    next: { Redirects: '/edit/redirects.csv' },
    load: async () => (await import('./redirects/import')).importRedirects,
  },
  subscribers: {
    label: 'Subscribers',
    text: 'People from Mailchimp, Zoho Campaigns or any sheet join a list, and nobody is mailed',
    needs: 'subscribers',
    source: {
      label: 'Sheet of subscribers',
      help: 'Any CSV file with a column of addresses. In Mailchimp, open the audience’s contacts and export them.',
      extensions: sheet,
      usage: '<file.csv>',
    },
    extra: {
      label: 'Sheet of those who left',
      help: 'People who unsubscribed or bounced. No later import adds them.',
      extensions: sheet,
      usage: '--left <file>',
    },
    options: [
      {
        key: 'list',
        label: 'List',
        help: 'The list that they join.',
        isRequired: true,
        choices: (shared) => siteLabels(shared).lists,
      },
      {
        key: 'consent',
        label: 'How they agreed',
        help: 'Kept with each subscriber, such as “Signed up on our old site and confirmed by mail”.',
        isRequired: true,
        isText: true,
      },
      {
        key: 'dateOrder',
        label: 'Order of dates',
        help: 'Needed only if the sheet’s dates can be read both ways.',
        choices: { 'day-first': 'Day first: 31/12/2025', 'month-first': 'Month first: 12/31/2025' },
      },
    ],
    hasColumns: true,
    next: { Subscribers: '/subscribers' },
    load: async () => (await import('./subscribers/import')).importSubscribers,
  },
} satisfies Record<string, ImporterEntry>;

export type ImporterName = keyof typeof entries;

/** Every import. Each entry becomes a command and a choice on the Import screen. */
export const importers: Record<ImporterName, ImporterEntry> = entries;
export const importerNames = Object.keys(importers) as ImporterName[];
