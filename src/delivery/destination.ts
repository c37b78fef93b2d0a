import type { z } from 'zod';
import type { Shared } from '../content/content';
import type { SendOutcome } from '../mail/outcome';
import type { MailSettings } from '../settings/mail';
import type { Settings } from '../settings/settings';
import type { Lead, RemoteRecord, Route } from '../store/records';
import type { Db } from '../store/schema';
import type { Mapping, Method } from './connections/method';
import type { Notice } from './notice';
import type { RequestOptions } from './post';
import type { ReadRecords } from './read-back/reading';

/** Everything about one place that leads can go. `destinations.ts` lists them. */
export interface Descriptor<Variables extends z.ZodObject = z.ZodObject> {
  /** The name is stored with each delivery, so never change it. In capitals, it prefixes `_FORMS` and `_FIELD_MAP`. */
  name: string;
  label: string;
  /** One sentence for the Connections screen: what connecting it does. */
  summary: string;
  variables: Variables;
  /** The setting that the operator is told to set while the destination is not configured. */
  turnedOnBy: string;
  /** The ways to connect it in the desk, the usual one first. */
  methods: Method[];
  /** What `_FORMS` defaults to. */
  defaultForms: 'all' | 'sales';
  /** What someone who chooses its forms should know. */
  formsHint?: string;
  /** Without it, the Connections screen offers no field mapping. */
  mapping?: Mapping;
  /** The destination gets only a notification, so retention does not count it as holding a copy of the lead. */
  isNoticeOnly?: boolean;
  /** What the operator must still do at the destination after erasing a person here. */
  erasureAdvice: string;
  /** What still counts of its sender while it cannot be used, so that all that follows from a lead is queued. */
  whileUnusable?: Pick<Sender, 'visitorMailsPerHour'>;
  /** Returns undefined when the destination is not configured, and throws when it is only partly configured. */
  connect(env: z.output<Variables>, options: ConnectOptions): Sender | undefined;
}

/** Ties `connect` to the type of `variables`. */
export const describeDestination = <Variables extends z.ZodObject>(descriptor: Descriptor<Variables>): Descriptor =>
  descriptor;

export interface ConnectOptions extends RequestOptions {
  settings: Settings;
  /** Call this only while sending: the `check` command connects without a store. */
  db(): Db;
  /** The published forms and company details. Call this during each send, because a publish changes them. */
  shared(): Shared;
  /** Maps our field names to the destination's. An empty string leaves that field unmapped. */
  fieldMap: Record<string, string>;
  /** The form ids and kinds written in the `_FORMS` setting. Neither `all` nor the default is expanded. */
  listedForms: string[];
  /** The URLs are functions because, with port 0, they are known only once the server is listening. */
  siteUrl(): string;
  deskUrl(): Promise<string>;
}

export interface Sender {
  /** The destination recognises a lead that it already has, so a send that was cut off is safe to repeat. */
  deduplicates?: boolean;
  /** The minimum time between sends. When it is set, even to 0, sends go one at a time. */
  gapMs?: number;
  /** The hourly limit on mail to visitors. It is set only by a sender that can also send such mail. */
  visitorMailsPerHour?: number;
  /** Set by the mail connection, whose account also sends alerts, mailings and sign-in links. */
  mail?: MailSettings;
  /** Values to redact from the reasons that the sender reports. */
  secrets?: (string | undefined)[];
  /** The sender's URLs by setting name, so that `check` can warn about an example address. */
  addresses?: Record<string, string>;
  /** Configuration warnings for `check` to print. */
  warnings?: { problem: string; where: string }[];
  /** Makes one attempt, with a timeout. A thrown error counts as `retry`. A test lead has no journal. */
  send(lead: Lead, journal?: Journal): Promise<SendOutcome>;
  /** Set by a chat, which is also told of leads that have waited too long. */
  notify?(notice: Notice): Promise<SendOutcome>;
  /** Replaces `send` for a test lead, where one plain send would not prove that the setup works. */
  test?(lead: Lead): Promise<SendOutcome>;
  /** Reads what the team has done to the records that `send` passed to `followCrmRecord`. Only one CRM may have it. */
  readRecords?: ReadRecords;
}

/** A configured destination. The worker does the retrying and keeps the record. */
export interface Destination extends Sender {
  name: string;
  label: string;
  /** Form ids and kinds. When this is left out, the destination gets every lead. */
  forms?: string[];
  /** Why this server cannot send to it, such as a missing key. Its leads are queued all the same, and wait. */
  problem?: string;
}

/** Saves the progress of a send that has several steps, so that a retry or a crash does not repeat a finished step. */
export interface Journal {
  /** `isResend` is true when someone has resent the delivery since the progress was saved. */
  read(): Promise<{ progress: unknown; isResend: boolean } | undefined>;
  write(progress: object, record?: RemoteRecord): Promise<void>;
}

export const acceptsForm = (
  { forms }: Pick<Destination, 'forms'>,
  { form, kind }: Pick<Lead, 'kind'> & { form: string },
) => !forms || forms.includes(form) || forms.includes(routingKind(kind));

/** Settings say `sales` where the store says `lead`. */
export const routingKind = (kind: Lead['kind']) => (kind === 'lead' ? 'sales' : kind);

export const routesOf = (lead: Lead, destinations: Destination[]): Route[] =>
  destinations
    .filter((destination) => acceptsForm(destination, lead))
    .map(({ name }) => ({ leadId: lead.id, destination: name }));
