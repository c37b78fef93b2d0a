import { eventsApi } from '../audience/events/api';
import { mailingsApi } from '../audience/mailings-api';
import { sendOfferApi } from '../audience/send-offer-api';
import { subscribersApi } from '../audience/subscribers-api';
import { backupsApi } from '../backup/api';
import { destinationsApi } from '../delivery/api';
import { connectionsApi } from '../delivery/connections/api';
import { contentApi } from '../documents/content-api';
import { draftsApi } from '../documents/drafts-api';
import { mediaApi } from '../documents/media-api';
import { publishingApi } from '../documents/publishing-api';
import { notFoundApi } from '../documents/redirects/not-found-api';
import { replaceApi } from '../documents/replace/api';
import { requestsApi } from '../documents/requests-api';
import { findApi } from '../find/api';
import { importsApi } from '../imports/api';
import { importedApi } from '../imports/posts/api';
import { deliveriesApi } from '../inbox/deliveries-api';
import { leadApi } from '../inbox/lead-api';
import { listApi } from '../inbox/list-api';
import { selectionApi } from '../inbox/selection-api';
import { privacyApi } from '../privacy/api';
import { retentionApi } from '../privacy/retention-api';
import { campaignLinksApi } from '../reports/campaign-links-api';
import { overviewApi } from '../reports/overview-api';
import { routingApi } from '../routing/api';
import { setupApi } from '../setup/api';
import { firstRunApi } from '../setup/first-run/api';
import { accountApi } from '../team/account-api';
import { teamApi } from '../team/api';
import { signInApi } from '../team/sign-in-api';
import { todayApi } from '../today/api';
import { sessionApi } from './session-api';

/** The desk's whole API. A screen calls a procedure by its place here, such as `api.lead.addNote`. */
export const router = {
  session: sessionApi,
  signIn: signInApi,
  account: accountApi,
  team: teamApi,
  inbox: listApi,
  lead: leadApi,
  deliveries: deliveriesApi,
  selection: selectionApi,
  routing: routingApi,
  destinations: destinationsApi,
  connections: connectionsApi,
  subscribers: subscribersApi,
  mailings: mailingsApi,
  sendOffer: sendOfferApi,
  events: eventsApi,
  overview: overviewApi,
  campaignLinks: campaignLinksApi,
  privacy: privacyApi,
  retention: retentionApi,
  drafts: draftsApi,
  publishing: publishingApi,
  requests: requestsApi,
  content: contentApi,
  replace: replaceApi,
  imported: importedApi,
  notFound: notFoundApi,
  media: mediaApi,
  imports: importsApi,
  backups: backupsApi,
  setup: setupApi,
  firstRun: firstRunApi,
  today: todayApi,
  find: findApi,
};

export type Router = typeof router;
