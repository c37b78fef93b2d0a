import type { ComponentType, ReactNode } from 'react';
import type { ScreenName } from '../../desk/screens';
import { NotLoaded } from '../../desk/ui/on-demand';
import type { ListName } from '../../documents/screens/lists';
import type { LeadView } from '../../inbox/views';

const screen =
  <Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>, props?: NoInfer<Props>) =>
  () =>
    load().then(
      ({ default: Screen }) => <Screen {...(props as Props)} />,
      () => <NotLoaded />,
    );

const inbox = (view: LeadView) => screen(() => import('../../inbox/screens/inbox'), { view });
const documents = (list: ListName) => screen(() => import('../../documents/screens/document-list'), { list });

/** The component of each screen, which is downloaded when the screen is first opened. */
export const components: Record<ScreenName, () => Promise<ReactNode>> = {
  today: screen(() => import('../../today/screens/today-page')),
  leads: inbox('leads'),
  applications: inbox('applications'),
  registrations: inbox('registrations'),
  mine: inbox('mine'),
  held: inbox('held'),
  attention: inbox('attention'),
  pages: documents('pages'),
  articles: documents('articles'),
  media: screen(() => import('../../documents/screens/media/media-page')),
  forms: documents('forms'),
  jobs: documents('jobs'),
  translations: documents('translations'),
  settings: documents('settings'),
  drafts: documents('drafts'),
  replace: screen(() => import('../../documents/screens/replace/replace-page')),
  notFound: screen(() => import('../../documents/screens/not-found-page')),
  imports: screen(() => import('../../imports/screens/imports-page')),
  importRun: screen(() => import('../../imports/screens/import-page')),
  launch: screen(() => import('../../setup/screens/launch-page')),
  firstRun: screen(() => import('../../setup/screens/first-run/first-run-page')),
  edit: screen(() => import('../../documents/screens/edit-page')),
  events: screen(() => import('../../audience/screens/events-page')),
  event: screen(() => import('../../audience/screens/event-page')),
  overview: screen(() => import('../../reports/screens/overview-page')),
  campaignLinks: screen(() => import('../../reports/screens/campaign-links-page')),
  subscribers: screen(() => import('../../audience/screens/subscribers-page')),
  mailings: screen(() => import('../../audience/screens/mailings-page')),
  people: screen(() => import('../../team/screens/people-page')),
  destinations: screen(() => import('../../delivery/screens/destinations-page')),
  importToDo: screen(() => import('../../imports/screens/to-do-page')),
  backups: screen(() => import('../../backup/screens/backups-page')),
  privacy: screen(() => import('../../privacy/screens/privacy-page')),
  routing: screen(() => import('../../routing/screens/routing-page')),
  audit: screen(() => import('../../team/screens/audit-page')),
  search: screen(() => import('../../inbox/screens/search-page')),
  lead: screen(() => import('../../inbox/screens/lead/lead-page')),
  account: screen(() => import('../../team/screens/account-page')),
  // SessionGuard renders the sign-in screen itself, outside the shell.
  signIn: async () => null,
};
