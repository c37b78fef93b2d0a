import { sql } from 'kysely';
import { foldLoosely } from '../../leads/queries/search';
import { type Term, termGroups } from '../../leads/search-terms';
import { beyondCursor } from '../../store/in-pages';
import { emailKey } from '../../store/keys';
import { containsText } from '../../store/like';
import type { ListId, SubscriberRow, SubscriberState } from '../../store/mail-schema';
import type { Consent } from '../../store/records';
import type { Db } from '../../store/schema';
import { authorNamesIn } from '../../team/queries/users';
import { saveOptOuts } from './opt-outs';

/** `wording` is the importer's account of how they agreed. `at` is `importedAt` if the sheet gave no date. */
export interface ImportedConsent extends Omit<Consent, 'method'> {
  method: 'import';
  importedAt: string;
  /** Stored as a colleague's id, so that they can be erased, and read as their name. */
  importedBy: string;
}

export const wasImported = ({ consent }: Pick<SubscriberRow, 'consent'>) => JSON.parse(consent).method === 'import';

export interface Subscriber {
  email: string;
  list: ListId;
  state: SubscriberState;
  subscribedAt: string;
  confirmedAt: string | null;
  unsubscribedAt: string | null;
  consent: Consent | ImportedConsent;
  leadId: string | null;
  unsubscribeToken: string;
}

export interface SubscriberFilter {
  list?: ListId;
  state?: SubscriberState;
  /** Any spelling of the address. */
  email?: string;
  /** Words in the address, and times of signing up, as in `LeadFilter`. */
  text?: string;
  since?: string;
  before?: string;
}

interface SubscriberPaging {
  limit: number;
  /** The last subscriber of the previous page. */
  after?: Pick<Subscriber, 'subscribedAt' | 'email' | 'list'>;
  oldestFirst?: boolean;
}

/** Retention keeps subscribers in these states: they are on the list, or have not been asked to confirm yet. */
const sparedStates: SubscriberState[] = ['confirmed', 'unverified'];

function filterSubscribers(db: Db, filter: SubscriberFilter) {
  let query = db.selectFrom('subscribers');
  if (filter.list) query = query.where('list', '=', filter.list);
  if (filter.state) query = query.where('state', '=', filter.state);
  if (filter.email !== undefined) query = query.where('email_key', '=', emailKey(filter.email));
  if (filter.since) query = query.where('subscribed_at', '>=', filter.since);
  if (filter.before) query = query.where('subscribed_at', '<', filter.before);
  const withoutPunctuation = sql`replace(replace(replace(email_key, '.', ''), '-', ''), '''', '')`;
  const matches = ({ word }: Term) => {
    const spellings = [foldLoosely(word) || word, ...(word.includes('@') ? [foldLoosely(emailKey(word))] : [])];
    return [
      containsText(sql`lower(email)`, word),
      ...spellings.map((spelling) => containsText(withoutPunctuation, spelling)),
    ];
  };
  for (const terms of termGroups(filter.text ?? '')) query = query.where((row) => row.or(terms.flatMap(matches)));
  return query;
}

export async function countSubscribers(db: Db, filter: SubscriberFilter): Promise<number> {
  const { count } = await filterSubscribers(db, filter).select(db.fn.countAll().as('count')).executeTakeFirstOrThrow();
  return Number(count);
}

/** One page, newest first unless asked otherwise. */
export async function listSubscribers(db: Db, filter: SubscriberFilter, paging: SubscriberPaging) {
  const { limit, after, oldestFirst } = paging;
  const direction = oldestFirst ? 'asc' : 'desc';
  let query = filterSubscribers(db, beyondCursor(filter, after?.subscribedAt, oldestFirst))
    .selectAll()
    .limit(limit);
  for (const column of ['subscribed_at', 'email_key', 'list'] as const) query = query.orderBy(column, direction);
  if (after) {
    const last = sql`(${after.subscribedAt}, ${emailKey(after.email)}, ${after.list})`;
    query = query.where(sql`(subscribed_at, email_key, list)`, oldestFirst ? '>' : '<', last);
  }
  const subscribers = (await query.execute()).map(toSubscriber);
  const imported = subscribers.flatMap(({ consent }) => (consent.method === 'import' ? consent : []));
  const names = imported.length ? await authorNamesIn(db) : String;
  for (const consent of imported) consent.importedBy = names(consent.importedBy);
  return subscribers;
}

/** Every matching subscriber, oldest first, with one page in memory at a time. */
export async function* eachSubscriber(db: Db, filter: SubscriberFilter = {}): AsyncGenerator<Subscriber> {
  let after: Subscriber | undefined;
  do {
    const page = await listSubscribers(db, filter, { limit: 500, after, oldestFirst: true });
    yield* page;
    after = page.at(-1);
  } while (after);
}

/** A person's subscriptions, by any spelling of their address. */
export const findSubscriptions = (db: Db, email: string) => listSubscribers(db, { email }, { limit: 100 });

/** A subquery for the ids of the sign-ups that a purge must spare. */
export const retainedSignUps = (db: Db) =>
  db
    .selectFrom('subscribers')
    .select('lead_id')
    .where('state', 'in', sparedStates)
    .where('lead_id', 'is not', null)
    .$narrowType<{ lead_id: string }>();

/**
 * Deletes subscribers who never confirmed, bounced or left, once their sign-up lead is gone. The date on which they
 * left, or else signed up, must be earlier than `before`.
 */
export async function purgeLapsedSubscribers(db: Db, before: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const purged = await trx
      .deleteFrom('subscribers')
      .where('state', 'not in', sparedStates)
      .where('lead_id', 'is', null)
      .where(sql`coalesce(unsubscribed_at, subscribed_at)`, '<', before)
      .returning(['email_key', 'list', 'state'])
      .execute();
    await saveOptOuts(trx, purged);
  });
}

export const withoutToken = ({ unsubscribeToken, ...subscription }: Subscriber) => subscription;

const toSubscriber = (row: SubscriberRow): Subscriber => ({
  email: row.email,
  list: row.list,
  state: row.state,
  subscribedAt: row.subscribed_at,
  confirmedAt: row.confirmed_at,
  unsubscribedAt: row.unsubscribed_at,
  consent: JSON.parse(row.consent),
  leadId: row.lead_id,
  unsubscribeToken: row.unsubscribe_token,
});
