import { type AccessRule, readsAnyKind } from './roles';

/** The menu's entries in their order, each with the path of its icon. Nine are as many as anyone takes in at a glance. */
export const menu = {
  Today:
    'M10 6.8a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4M10 2v1.7m0 12.6V18M2 10h1.7m12.6 0H18M4.3 4.3l1.2 1.2m9 9 1.2 1.2m0-11.4-1.2 1.2m-9 9-1.2 1.2',
  Inbox: 'M2.5 11 5 4h10l2.5 7v5h-15zm0 0H7l1 2h4l1-2h4.5',
  Site: 'M2.5 3.5h15v13h-15zm0 4h15m-10 0v9',
  Articles: 'M4.5 2.5h7l4 4v11h-11zm3 8h5m-5 3.5h5m-5-7h2',
  Media: 'M2.5 3.5h15v13h-15zm0 10L7 9l4 4 2.5-2 4 3.5M13 7h.01',
  Audience: 'M2.5 4.5h15v11h-15zm0 1 7.5 5.5 7.5-5.5',
  Reports: 'M3 3v14h14M7 13.5V10m4 3.5V5.5m4 8V8',
  Team: 'M7.5 3.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 16.5c.5-2.8 2.5-4 5.5-4s5 1.2 5.5 4m.5-12.7a3 3 0 0 1 0 5.4m2 3.7c1.4.6 2.2 1.8 2.5 3.6',
  Settings: 'M3 6h7m4 0h3M3 14h3m4 0h7M12 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4M8 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
};
export type MenuEntry = keyof typeof menu;

export interface ScreenEntry {
  /** The route pattern. Use only `:name` and a final `*`, which mean the same to Fastify and to React Router. */
  path: string;
  needs: AccessRule;
  /**
   * The menu entry that the screen belongs to, and its name as a tab there and in Ctrl+K. Either can stand alone. Tabs
   * are in the order of this file, and an entry opens the first that the person may see.
   */
  nav?: [entry: MenuEntry | undefined, name?: string];
  /** Other words by which Ctrl+K finds it. */
  keywords?: string;
  /** Allows inline styles, which the editors and previews need. Inline scripts are never allowed. */
  inlineStyles?: boolean;
  /** The screen fills the window, without the desk's header and menu. */
  bare?: boolean;
}

/** The editor's screens share one Content Security Policy, so that moving between them needs no page reload. */
const editor = { needs: 'edit', inlineStyles: true } as const;
const importing = { ...editor, needs: ['publish', 'subscribers'] } as const;

const entries = {
  today: { path: '/', needs: 'signed-in', nav: ['Today', 'Today'], keywords: 'home' },
  leads: { path: '/leads', needs: 'leads', nav: ['Inbox', 'Leads'], keywords: 'enquiries' },
  applications: { path: '/applications', needs: 'applications', nav: ['Inbox', 'Applications'], keywords: 'resumes' },
  registrations: { path: '/registrations', needs: 'registrations', nav: ['Inbox', 'Registrations'] },
  mine: { path: '/mine', needs: 'work', nav: ['Inbox', 'Mine'], keywords: 'my leads' },
  attention: { path: '/attention', needs: 'work', nav: ['Inbox', 'Needs attention'], keywords: 'overdue failed' },
  held: { path: '/held', needs: 'work', nav: ['Inbox', 'Spam'], keywords: 'held junk' },
  search: { path: '/search', needs: readsAnyKind, nav: ['Inbox'] },
  lead: { path: '/leads/:id', needs: readsAnyKind, nav: ['Inbox'] },
  pages: { ...editor, path: '/site/pages', nav: ['Site', 'Pages'] },
  forms: { ...editor, path: '/site/forms', nav: ['Site', 'Forms'] },
  jobs: { ...editor, path: '/site/jobs', nav: ['Site', 'Jobs'], keywords: 'careers' },
  translations: { ...editor, path: '/site/translations', nav: ['Site', 'Translations'], keywords: 'languages' },
  drafts: { ...editor, path: '/site/drafts', nav: ['Site', 'Drafts'], keywords: 'scheduled' },
  replace: {
    ...editor,
    needs: 'publish',
    path: '/site/replace',
    nav: ['Site', 'Find and replace'],
    keywords: 'search text words rename',
  },
  notFound: {
    ...editor,
    needs: 'publish',
    path: '/site/not-found',
    nav: ['Site', 'Not found'],
    keywords: '404 broken links missing addresses redirects',
  },
  imports: {
    ...importing,
    path: '/site/import',
    nav: ['Site', 'Import'],
    keywords:
      'wordpress markdown hugo jekyll astro redirects subscribers mailchimp zoho campaigns csv move migrate finish',
  },
  importRun: { ...importing, path: '/site/import/runs/:id', nav: ['Site'] },
  importToDo: { ...editor, needs: 'publish', path: '/site/import/to-do', nav: ['Site'] },
  articles: { ...editor, path: '/site/articles', nav: ['Articles', 'Articles'], keywords: 'blog posts' },
  media: { ...editor, path: '/site/media', nav: ['Media', 'Media'], keywords: 'pictures images files uploads' },
  edit: { ...editor, path: '/edit/*', bare: true },
  subscribers: { path: '/subscribers', needs: 'subscribers', nav: ['Audience', 'Subscribers'] },
  mailings: { path: '/mailings', needs: 'subscribers', nav: ['Audience', 'Mailings'], keywords: 'newsletter' },
  events: { path: '/events', needs: 'subscribers', nav: ['Audience', 'Events'], keywords: 'webinars registrants' },
  event: { path: '/events/:id', needs: 'subscribers', nav: ['Audience'] },
  overview: { path: '/overview', needs: 'reports', nav: ['Reports', 'Overview'], keywords: 'analytics' },
  campaignLinks: { path: '/campaign-links', needs: 'reports', nav: ['Reports', 'Campaign links'], keywords: 'utm' },
  people: { path: '/people', needs: 'people', nav: ['Team', 'People'], keywords: 'users colleagues roles invite' },
  routing: {
    path: '/routing',
    needs: 'people',
    nav: ['Team', 'Routing'],
    keywords: 'owners rules assign reminders escalation working hours away absence',
  },
  audit: { path: '/audit', needs: 'audit', nav: ['Team', 'Audit trail'], keywords: 'log' },
  settings: { ...editor, path: '/site/settings', nav: ['Settings', 'Settings'] },
  destinations: {
    path: '/destinations',
    needs: 'destinations',
    nav: ['Settings', 'Connections'],
    keywords: 'destinations integrations crm zoho hubspot mail smtp chat slack teams webhook',
  },
  backups: { path: '/backups', needs: 'backups', nav: ['Settings', 'Backups'], keywords: 'restore download disk' },
  privacy: { path: '/personal-data', needs: 'privacy', nav: ['Settings', 'Personal data'], keywords: 'privacy erase' },
  launch: { ...editor, needs: 'publish', path: '/site/launch', nav: ['Settings', 'Launch check'] },
  firstRun: {
    path: '/setup',
    needs: 'people',
    nav: ['Settings', 'Set-up'],
    keywords: 'setup first run getting started test lead',
    bare: true,
  },
  account: {
    path: '/account',
    needs: 'signed-in',
    nav: [undefined, 'Your account'],
    keywords: 'profile passkeys away absence booking',
  },
  signIn: { path: '/sign-in', needs: 'anyone' },
} satisfies Record<string, ScreenEntry>;

export type ScreenName = keyof typeof entries;

/** Every screen of the desk. The server answers these addresses only; app/browser/screens.tsx gives each its component. */
export const screens: Record<ScreenName, ScreenEntry> = entries;
export const screenList = Object.values(screens);
