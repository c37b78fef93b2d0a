import { type AccessRule, allows, type Rights, readsAnyKind } from './roles';

export interface ScreenEntry {
  /** The route pattern. Use only `:name` and a final `*`, which mean the same to Fastify and to React Router. */
  path: string;
  needs: AccessRule;
  /** The screen's entry in the sidebar, if it has one. Entries appear in the order of this file. */
  nav?: [group: 'Inbox' | 'Site' | 'Marketing' | 'Admin', label: string];
  /** Allows inline styles, which the editors and previews need. Inline scripts are never allowed. */
  inlineStyles?: boolean;
  /** The screen fills the window, without the desk's header and sidebar. */
  bare?: boolean;
}

/** The editor's screens share one Content Security Policy, so that moving between them needs no page reload. */
const editor = { needs: 'publish', inlineStyles: true } as const;

const entries = {
  leads: { path: '/', needs: 'leads', nav: ['Inbox', 'Leads'] },
  applications: { path: '/applications', needs: 'applications', nav: ['Inbox', 'Applications'] },
  mine: { path: '/mine', needs: 'work', nav: ['Inbox', 'Mine'] },
  held: { path: '/held', needs: 'work', nav: ['Inbox', 'Held'] },
  attention: { path: '/attention', needs: 'work', nav: ['Inbox', 'Needs attention'] },
  pages: { ...editor, path: '/site/pages', nav: ['Site', 'Pages'] },
  articles: { ...editor, path: '/site/articles', nav: ['Site', 'Articles'] },
  media: { ...editor, path: '/site/media', nav: ['Site', 'Media'] },
  forms: { ...editor, path: '/site/forms', nav: ['Site', 'Forms'] },
  jobs: { ...editor, path: '/site/jobs', nav: ['Site', 'Jobs'] },
  translations: { ...editor, path: '/site/translations', nav: ['Site', 'Translations'] },
  settings: { ...editor, path: '/site/settings', nav: ['Site', 'Settings'] },
  drafts: { ...editor, path: '/site/drafts', nav: ['Site', 'Drafts'] },
  launch: { ...editor, path: '/site/launch', nav: ['Site', 'Launch check'] },
  edit: { ...editor, path: '/edit/*', bare: true },
  overview: { path: '/overview', needs: 'reports', nav: ['Marketing', 'Overview'] },
  campaignLinks: { path: '/campaign-links', needs: 'reports', nav: ['Marketing', 'Campaign links'] },
  subscribers: { path: '/subscribers', needs: 'subscribers', nav: ['Marketing', 'Subscribers'] },
  mailings: { path: '/mailings', needs: 'subscribers', nav: ['Marketing', 'Mailings'] },
  registrations: { path: '/registrations', needs: 'registrations', nav: ['Marketing', 'Registrations'] },
  people: { path: '/people', needs: 'people', nav: ['Admin', 'People'] },
  destinations: { path: '/destinations', needs: 'destinations', nav: ['Admin', 'Destinations'] },
  privacy: { path: '/personal-data', needs: 'privacy', nav: ['Admin', 'Personal data'] },
  audit: { path: '/audit', needs: 'audit', nav: ['Admin', 'Audit trail'] },
  search: { path: '/search', needs: readsAnyKind },
  lead: { path: '/leads/:id', needs: readsAnyKind },
  account: { path: '/account', needs: 'signed-in' },
  signIn: { path: '/sign-in', needs: 'anyone' },
} satisfies Record<string, ScreenEntry>;

export type ScreenName = keyof typeof entries;

/** Every screen of the desk. The server answers these addresses only; app/browser/screens.tsx gives each its component. */
export const screens: Record<ScreenName, ScreenEntry> = entries;
export const screenList = Object.values(screens);

/** The path of the first screen in the sidebar that these rights may open. */
export const homeOf = (rights: Rights) =>
  screenList.find(({ nav, needs }) => nav && allows(needs, rights))?.path ?? screens.account.path;
