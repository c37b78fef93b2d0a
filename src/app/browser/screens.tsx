import { lazy, type ReactNode } from 'react';
import { MailingsPage } from '../../audience/screens/mailings-page';
import { SubscribersPage } from '../../audience/screens/subscribers-page';
import { DestinationsPage } from '../../delivery/screens/destinations-page';
import type { ScreenName } from '../../desk/screens';
import { Inbox } from '../../inbox/screens/inbox';
import { LeadPage } from '../../inbox/screens/lead/lead-page';
import { SearchPage } from '../../inbox/screens/search-page';
import { PrivacyPage } from '../../privacy/screens/privacy-page';
import { CampaignLinksPage } from '../../reports/screens/campaign-links-page';
import { OverviewPage } from '../../reports/screens/overview-page';
import { AccountPage } from '../../team/screens/account-page';
import { AuditPage } from '../../team/screens/audit-page';
import { PeoplePage } from '../../team/screens/people-page';

const DocumentList = lazy(() => import('../../documents/screens/document-list'));
const LaunchPage = lazy(() => import('../../setup/screens/launch-page'));
const EditPage = lazy(() => import('../../documents/screens/edit-page'));
const MediaPage = lazy(() => import('../../documents/screens/media/media-page'));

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
