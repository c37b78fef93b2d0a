import type { Audience, MailingProgress } from '../audience/queries/mailings';
import type { Subscriber } from '../audience/queries/subscribers';
import type { MailToVisitor } from '../delivery/mails-to-visitor';
import type { DestinationState } from '../delivery/states';
import type { SiteLabels } from '../leads/labels';
import type { EarlierSend } from '../leads/queries/earlier-sends';
import type { Division, Overview } from '../reports/overview';
import type { DeliveryStatus, InboxLead, LeadKind } from '../store/records';
import type { User } from '../team/queries/users';
import type { Rights, Role } from './roles';

/** What the desk's app and its routes agree on. */
export const countedViews = ['leads', 'applications', 'mine', 'held', 'attention'] as const;
export const leadViews = [...countedViews, 'registrations', 'search'] as const;
export type LeadView = (typeof leadViews)[number];

/** The navigation's counts stop here, so that the inbox opens as fast with any number of leads. */
export const countLimit = 100;
export const noteLimit = 2000;

export interface Session {
  vendor: string;
  /** The company's, in which the app shows every day and time. */
  timeZone: string;
  /** The ways in that are set up. A link that was handed over, and a passkey, need no set-up. */
  methods: { mail: boolean; company: boolean; token: boolean };
  /** The shared token has no id and no address. */
  me?: Rights & { id?: string; name: string; email?: string; roles: Role[] };
  labels?: Labels;
}

/** Forms can change while the server runs, so the app is told their words instead of being built with them. */
export type Labels = SiteLabels & { destinations: Record<string, string> };

export interface Page<Row> {
  rows: Row[];
  /** Cursors of the neighbouring pages, where there are any. */
  newer?: string;
  older?: string;
}

export interface Summary {
  /** How many are waiting for a person, in each view that the reader may open. */
  waiting: Partial<Record<LeadView, number>>;
  /** Deliveries of the reader's leads that wait because their destination is failing or paused. */
  retrying: { destination: string; count: number; since: string }[];
  empty: boolean;
  /** Whether to show the Registrations view. Stored registrations can outlive their form. */
  hasRegistrations: boolean;
  siteUrl: string;
}

/** Someone who can be given a lead. */
export interface Colleague {
  id: string;
  name: string;
  works: LeadKind[];
}

export type Subscription = Omit<Subscriber, 'unsubscribeToken'>;

export interface Note {
  id: string;
  author: string | null;
  writtenAt: string;
  text: string;
}

export interface LeadDetails {
  lead: InboxLead;
  /** The configured destinations that take it. */
  routes: { destination: string; standing: DeliveryStatus }[];
  /** Acknowledgements and confirmation requests. */
  mails: MailToVisitor[];
  earlierSends: EarlierSend[];
  notes: Note[];
  others: InboxLead[];
  /** Edited retries of one form: the id of the lead that this one corrects, and of the one that corrects it. */
  corrects?: string;
  correctedBy?: string;
  subscriptions: Subscription[];
}

/** A delivery as it was on the screen when someone acted on it. */
export interface SeenDelivery {
  state: DeliveryStatus;
  updatedAt?: string;
}

/** How an action on several leads went. Those that had changed meanwhile were left alone. */
export interface Tallied {
  done: number;
  changed: number;
}

/** `linked` says that their company account is known. */
export type Member = User & { lastSignIn?: string; linked: boolean };

export interface HandedLink {
  email: string;
  link: string;
  lasts: string;
}

/** The overview, with its tables cut to their first rows. */
export interface Report extends Overview {
  /** How many rows each table has in all. */
  rows: Record<Exclude<Division, 'days'>, number>;
  /** TIME_ZONE. Views keep only their date in it, so the report can have no other. */
  zone: string;
}

export interface CampaignLink {
  id: string;
  url: string;
  path: string;
  campaign: string;
  source: string;
  medium: string;
  madeAt: string;
  /** Its page has gone, and no redirect stands in for it. */
  isBroken: boolean;
}

export interface CampaignLinks {
  links: CampaignLink[];
  pages: string[];
  hasSiteUrl: boolean;
}

export interface Destinations {
  /** `forms` holds ids and kinds, and is absent where it takes them all. */
  states: (DestinationState & { forms?: string[]; takesTest: boolean })[];
  unused: { label: string; turnedOnBy: string }[];
}

export interface TestResult {
  arrived: boolean;
  verdict: string;
  reason?: string;
}

export interface Mailings {
  /** Null where no mail is set up. */
  perMinute: number | null;
  /** Where the mail's links lead, when SITE_URL does not say. */
  localLinks: string | null;
  /** Why no list mail is going just now. */
  holdUp: 'account' | 'unreachable' | 'lead-mail' | null;
  /** The published ones, newest first. */
  articles: { slug: string; title: string }[];
  mailings: MailingProgress[];
}

export type MailingDraft = Audience & { subject: string; text: string };
