import type { z } from 'zod';
import type { Shared } from '../content/content';
import type { SendOutcome } from '../mail/outcome';
import type { Settings } from '../settings/settings';
import type { Lead, RemoteRecord, Route } from '../store/records';
import type { Db } from '../store/schema';

/** Everything about one place that leads can go. `destinations.ts` lists them. */
export interface Descriptor<Variables extends z.ZodObject = z.ZodObject> {
  /** Stored with each delivery, so it never changes. In capitals, it begins the settings `_FORMS` and `_FIELD_MAP`. */
  name: string;
  label: string;
  variables: Variables;
  /** The setting to point at while it is not configured. */
  turnedOnBy: string;
  /** What `_FORMS` defaults to. */
  defaultForms: 'all' | 'sales';
  /** It is told of a lead but not given it, so retention does not count it as a copy. */
  isNoticeOnly?: boolean;
  /** What is left to do there after a person is erased here. */
  erasureAdvice: string;
  /** Gives nothing when it is not configured, and throws when it is half configured. */
  connect(given: z.output<Variables>, needs: ConnectOptions): Sender | undefined;
}

/** Ties `connect` to the type of `variables`. */
export const describeDestination = <Variables extends z.ZodObject>(descriptor: Descriptor<Variables>): Descriptor =>
  descriptor;

export interface ConnectOptions {
  settings: Settings;
  /** For sending only: `check` reads the settings without a store. */
  db(): Db;
  /** The published forms and vendor's facts, also for sending only. They change with a publish, so ask each time. */
  shared(): Shared;
  /** Our name for a value to the destination's. An empty one leaves the value unmapped. */
  fieldMap: Record<string, string>;
  /** The form ids and kinds that its `_FORMS` setting names. Neither `all` nor the default stands for any. */
  listedForms: string[];
  timeoutMs: number;
  /** These two are functions, because with port 0 an address is known only once the server listens. */
  siteUrl(): string;
  deskUrl(): Promise<string>;
}

export interface Sender {
  /** The destination recognises a lead that it already has, so a send that was cut off is safe to repeat. */
  knowsRepeats?: boolean;
  /** The least time from one send to the next. With it, even 0, sends go one at a time. */
  gapMs?: number;
  /** Set if it can also mail visitors: the most such mails in an hour. */
  visitorMailsPerHour?: number;
  /** Struck out of whatever it reports. */
  secrets?: (string | undefined)[];
  /** Its addresses, by the name of their setting, so that `check` can object to an example address. */
  addresses?: Record<string, string>;
  /** For `check` to pass on. */
  warnings?: { problem: string; where: string }[];
  /** One attempt, within a time limit. Throwing counts as `retry`. A test lead has no journal. */
  send(lead: Lead, journal?: Journal): Promise<SendOutcome>;
  /** Replaces `send` for a test lead, where that alone would prove too little. */
  test?(lead: Lead): Promise<SendOutcome>;
}

/** A configured destination. The worker does the retrying and keeps the record. */
export interface Destination extends Sender {
  name: string;
  label: string;
  /** Form ids and kinds. It gets every lead when this is left out. */
  forms?: string[];
}

/** For a send of several steps, so that neither a retry nor a kill repeats a finished one. */
export interface Journal {
  /** `isResend`: the progress is from before the delivery was last resent, and no attempt has written any since. */
  read(): Promise<{ progress: unknown; isResend: boolean } | undefined>;
  write(progress: object, record?: RemoteRecord): Promise<void>;
}

export const takes = ({ forms }: Pick<Destination, 'forms'>, { form, kind }: Pick<Lead, 'kind'> & { form: string }) =>
  !forms || forms.includes(form) || forms.includes(routingKind(kind));

/** Settings say `sales` where the store says `lead`. */
export const routingKind = (kind: Lead['kind']) => (kind === 'lead' ? 'sales' : kind);

export const routesOf = (lead: Lead, destinations: Destination[]): Route[] =>
  destinations
    .filter((destination) => takes(destination, lead))
    .map(({ name }) => ({ leadId: lead.id, destination: name }));
