import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { filterLeads } from '../../leads/queries/filter';
import { slicesOf } from '../../lib/slices';
import { eventIdOf, type Mailing, registrantsList } from '../../store/mail-schema';
import { type Db, dueNow, timestamp } from '../../store/schema';
import type { Recipient } from './mailing-outbox';
import { type Audience, hasArrived, openMailing } from './mailings';

/** The registrations for an event that may be mailed: not spam, not corrected to another address, and not stopped. */
const mailable = (db: Db, event: string, among?: string[]) =>
  filterLeads(db, { event, among })
    // An expression, or SQLite would walk the registrations of every event by the inbox's index.
    .where(sql`held + 0`, '=', 0)
    .where(sql`coalesce(outcome, 'open')`, '!=', 'spam')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('leads as later')
            .innerJoin('repeats', 'repeats.lead_id', 'later.id')
            .select('later.id')
            .whereRef('later.submission_id', '=', 'leads.submission_id')
            .whereRef('repeats.earlier_id', '=', 'leads.id')
            .where(sql`later.held + 0`, '=', 0)
            .whereRef('later.email_key', '!=', 'leads.email_key'),
        ),
      ),
    )
    .where('id', 'not in', stopped(db, event));

// With `not in`, PostgreSQL reads the copies once. With `not exists` it read a new mailing's again for each lead.

const stopped = (db: Db, event: string) =>
  db
    .selectFrom('event_mail as copy')
    .innerJoin('leads as own', 'own.email_key', 'copy.email_key')
    .select('own.id')
    .where('copy.list', '=', registrantsList(event))
    .where('copy.stopped_at', 'is not', null)
    .whereRef('copy.stopped_at', '>=', 'own.received_at');

/** The mailable registrations whose address has no copy of this mailing. */
function lacking(db: Db, { article, list }: Mailing) {
  const copies = db.selectFrom('event_mail as copy').where('list', '=', list).where('article', '=', article);
  return mailable(db, `${eventIdOf({ list })}`).where(
    'email_key',
    'not in',
    copies.where(hasArrived).select('email_key'),
  );
}

async function countAddresses(leads: ReturnType<typeof mailable>): Promise<number> {
  const { count } = await leads
    .select(({ fn }) => fn.count('email_key').distinct().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** How many people may be mailed about an event. With `before`, only those who had registered by then. */
export const countRegistrants = (db: Db, event: string, before?: string) =>
  countAddresses(before ? mailable(db, event).where('received_at', '<=', before) : mailable(db, event));

export const registrantAudience = async (db: Db, mailing: Mailing): Promise<Audience> => ({
  mailable: await countRegistrants(db, `${eventIdOf(mailing)}`),
  lacking: await countAddresses(lacking(db, mailing)),
});

const rowsPerInsert = 500;

/** Queues a copy for each registrant's address that has none, and returns how many. The caller must lock the mailing. */
export async function queueRegistrantCopies(
  trx: Db,
  mailing: Mailing,
  content: { title: string; message?: string },
  registeredBy = timestamp(),
): Promise<number> {
  const leads = await lacking(trx, mailing)
    .select(['id', 'email_key'])
    .where('received_at', '<=', registeredBy)
    .orderBy('received_at')
    .execute();
  const latest = [...new Map(leads.map(({ id, email_key }) => [email_key, id]))];
  if (latest.length === 0) return 0;
  await openMailing(trx, mailing, content);

  const fresh = dueNow();
  for (const batch of slicesOf(latest, rowsPerInsert)) {
    const rows = batch.map(([email_key, lead_id]) => ({
      ...mailing,
      ...fresh,
      email_key,
      lead_id,
      stop_token: randomBytes(16).toString('hex'),
    }));
    await trx
      .insertInto('event_mail')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['email_key', 'list', 'article']).doUpdateSet({ ...fresh, attempts: 0, last_error: null }),
      )
      .execute();
  }
  return latest.length;
}

/** The latest registration for the event from this address, if it may be mailed. */
export async function registrationOf(db: Db, event: string, emailKey: string) {
  const own = await db
    .selectFrom('leads')
    .select('id')
    .where('email_key', '=', emailKey)
    .orderBy('received_at', 'desc')
    .limit(500)
    .execute();
  if (own.length === 0) return;
  return mailable(
    db,
    event,
    own.map(({ id }) => id),
  )
    .select(['fields', 'source', 'form_revision'])
    .orderBy('received_at', 'desc')
    .executeTakeFirst();
}

/** Whom a waiting copy goes to. Undefined if they may no longer be mailed. */
export async function registrantOf(db: Db, mailing: Mailing, emailKey: string): Promise<Recipient | undefined> {
  const lead = await registrationOf(db, `${eventIdOf(mailing)}`, emailKey);
  const copy = await db
    .selectFrom('event_mail')
    .select('stop_token')
    .where((row) => row.and({ article: mailing.article, list: mailing.list, email_key: emailKey }))
    .executeTakeFirst();
  if (!lead || !copy) return;
  return {
    email: JSON.parse(lead.fields).email,
    unsubscribeToken: copy.stop_token,
    revision: lead.form_revision ?? undefined,
    language: JSON.parse(lead.source).language,
  };
}

export const findCopyByToken = (db: Db, token: string) =>
  db
    .selectFrom('event_mail')
    .select(['list', 'email_key as emailKey'])
    .where('stop_token', '=', token)
    .executeTakeFirst();

/** Stops mail about this copy's event to its address, until that address registers again. */
export async function stopMail(db: Db, token: string): Promise<void> {
  await db.updateTable('event_mail').set({ stopped_at: timestamp() }).where('stop_token', '=', token).execute();
}
