import { lazy, type ReactNode } from 'react';
import type { ScreenName } from '../screens';
import { CampaignLinksPage } from './campaign-links/campaign-links-page';
import { DestinationsPage } from './destinations/destinations-page';
import { Inbox } from './inbox/inbox';
import { SearchPage } from './inbox/search-page';
import { LeadPage } from './lead/lead-page';
import { MailingsPage } from './mailings/mailings-page';
import { OverviewPage } from './overview/overview-page';
import { PrivacyPage } from './privacy/privacy-page';
import { SubscribersPage } from './subscribers/subscribers-page';
import { AccountPage } from './team/account-page';
import { AuditPage } from './team/audit-page';
import { PeoplePage } from './team/people-page';

const DocumentList = lazy(() => import('./editor/document-list'));
const LaunchPage = lazy(() => import('./editor/launch-page'));
const EditPage = lazy(() => import('./editor/edit-page'));
const MediaPage = lazy(() => import('./media/media-page'));

/** Give a large screen as a `lazy()` component, so that only those who open it download it. */
export const components: Record<ScreenName, ReactNode> = {
  leads: <Inbox view="leads" />,
  applications: <Inbox view="applications" />,
  registrations: <Inbox view="registrations" />,
  mine: <Inbox view="mine" />,
  held: <Inbox view="held" />,
  attention: <Inbox view="attention" />,
  pages: <DocumentList list="pages" />,
  articles: <DocumentList list="articles" />,
  media: <MediaPage />,
  forms: <DocumentList list="forms" />,
  jobs: <DocumentList list="jobs" />,
  translations: <DocumentList list="translations" />,
  settings: <DocumentList list="settings" />,
  drafts: <DocumentList list="drafts" />,
  launch: <LaunchPage />,
  edit: <EditPage />,
  overview: <OverviewPage />,
  campaignLinks: <CampaignLinksPage />,
  subscribers: <SubscribersPage />,
  mailings: <MailingsPage />,
  people: <PeoplePage />,
  destinations: <DestinationsPage />,
  privacy: <PrivacyPage />,
  audit: <AuditPage />,
  search: <SearchPage />,
  lead: <LeadPage />,
  account: <AccountPage />,
  // The gate draws it, outside the shell.
  signIn: null,
};
