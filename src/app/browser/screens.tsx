import { lazy, type ReactNode } from 'react';
import type { ScreenName } from '../../desk/screens';
import { Inbox } from '../../inbox/screens/inbox';
import { LeadPage } from '../../inbox/screens/lead/lead-page';
import { SearchPage } from '../../inbox/screens/search-page';

// Only the inbox is in the first download. The other screens load when they are opened.
const MailingsPage = lazy(() => import('../../audience/screens/mailings-page'));
const SubscribersPage = lazy(() => import('../../audience/screens/subscribers-page'));
const DestinationsPage = lazy(() => import('../../delivery/screens/destinations-page'));
const PrivacyPage = lazy(() => import('../../privacy/screens/privacy-page'));
const CampaignLinksPage = lazy(() => import('../../reports/screens/campaign-links-page'));
const OverviewPage = lazy(() => import('../../reports/screens/overview-page'));
const AccountPage = lazy(() => import('../../team/screens/account-page'));
const AuditPage = lazy(() => import('../../team/screens/audit-page'));
const PeoplePage = lazy(() => import('../../team/screens/people-page'));
const DocumentList = lazy(() => import('../../documents/screens/document-list'));
const LaunchPage = lazy(() => import('../../setup/screens/launch-page'));
const EditPage = lazy(() => import('../../documents/screens/edit-page'));
const MediaPage = lazy(() => import('../../documents/screens/media/media-page'));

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
  // SessionGuard draws the sign-in screen itself, outside the shell.
  signIn: null,
};
