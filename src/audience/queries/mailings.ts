import { type ExpressionBuilder, sql } from 'kysely';
import { emailKey } from '../../store/keys';
import { type CopyState, type ListId, type Mailing, outboxOf } from '../../store/mail-schema';
import { type Db, dueNow, type Tables, timestamp } from '../../store/schema';

export const copiesOf = (db: Db, mailing: Mailing) =>
  db.selectFrom(outboxOf(mailing)).where('article', '=', mailing.article).where('list', '=', mailing.list);

const mailable = (db: Db, { list }: Mailing) =>
  db
    .selectFrom('subscribers')
    .where('list', '=', list as ListId)
    .where('state', '=', 'confirmed');

/** True when `copy` has reached its recipient, may have, or is pending. */
export const hasArrived = sql<boolean>`(copy.state not in ('failed', 'skipped') or copy.cut_offs > 0 or copy.claim is not null)`;

/** True when the subscriber has a copy of the article, from any list. */
const hasCopy = (article: string) => (subscriber: ExpressionBuilder<Tables, 'subscribers'>) =>
  subscriber.exists(
    subscriber
      .selectFrom('list_mail as copy')
      .select('copy.article')
      .whereRef('copy.email_key', '=', 'subscribers.email_key')
      .where('copy.article', '=', article)
      .where(hasArrived),
  );

const lacking = (db: Db, mailing: Mailing) =>
  mailable(db, mailing).where((row) => row.not(hasCopy(mailing.article)(row)));

export interface Audience {
  /** How many confirmed subscribers the list has. */
  mailable: number;
  /** How many of them have no copy yet, and so would be sent the article now. */
  lacking: number;
}

export async function audienceOf(db: Db, mailing: Mailing): Promise<Audience> {
  const count = async (people: ReturnType<typeof mailable>) =>
    Number((await people.select(db.fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
  return { mailable: await count(mailable(db, mailing)), lacking: await count(lacking(db, mailing)) };
}

export const findMailing = (db: Db, { article, list }: Mailing) =>
  db.selectFrom('mailings').selectAll().where('article', '=', article).where('list', '=', list).executeTakeFirst();

/** Records that copies are about to be queued. A paused mailing that still has pending copies stays paused. */
export async function openMailing(
  trx: Db,
  mailing: Mailing,
  content: { title: string; message?: string; whole?: 0 | 1 },
) {
  const isUnfinished = await hasWaiting(trx, mailing);
  const latest = {
    ...content,
    started_at: timestamp(),
    cancelled: 0 as const,
    ...(!isUnfinished && { paused: 0 as const }),
  };
  await trx
    .insertInto('mailings')
    .values({ ...mailing, paused: 0, ...latest })
    .onConflict((conflict) => conflict.columns(['article', 'list']).doUpdateSet(latest))
    .execute();
}

/** Queues a copy for every subscriber who has none, and returns how many. The caller must lock the article. */
export async function queueCopies(trx: Db, mailing: Mailing, title: string, whole = false): Promise<number> {
  if ((await audienceOf(trx, mailing)).lacking === 0) return 0;
  await openMailing(trx, mailing, { title, whole: whole ? 1 : 0 });

  const fresh = dueNow();
  const constants = Object.entries({ ...mailing, ...fresh });
  const { numInsertedOrUpdatedRows } = await trx
    .insertInto('list_mail')
    .columns(['email_key', ...constants.map(([column]) => column as keyof Tables['list_mail'])])
    .expression(
      lacking(trx, mailing).select(['email_key', ...constants.map(([column, value]) => sql`${value}`.as(column))]),
    )
    .onConflict((conflict) =>
      conflict.columns(['email_key', 'list', 'article']).doUpdateSet({ ...fresh, attempts: 0, last_error: null }),
    )
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows);
}

export const hasWaiting = async (db: Db, mailing: Mailing) =>
  Boolean(await copiesOf(db, mailing).select('state').where('state', '=', 'pending').limit(1).executeTakeFirst());

/** Returns false when the mailing was already in that state. */
export async function setPaused(db: Db, { article, list }: Mailing, paused: boolean): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('mailings')
    .set({ paused: paused ? 1 : 0 })
    .where('article', '=', article)
    .where('list', '=', list)
    .where('paused', '=', paused ? 0 : 1)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The update for a copy that will not be sent. If an earlier send was cut off, the copy may have arrived anyway. */
export const skipped = () => ({
  state: sql<CopyState>`case when cut_offs > 0 then 'unconfirmed' else 'skipped' end`,
  updated_at: timestamp(),
});

/** A copy that is under way keeps its claim, so that its outcome is still recorded. */
export async function cancelMailing(trx: Db, { article, list }: Mailing): Promise<void> {
  await trx
    .updateTable(outboxOf({ article, list }))
    .set(skipped())
    .where('article', '=', article)
    .where('list', '=', list)
    .where('state', '=', 'pending')
    .execute();
  await trx
    .updateTable('mailings')
    .set({ cancelled: 1 })
    .where('article', '=', article)
    .where('list', '=', list)
    .execute();
}

/**
 * The caller must lock both slugs. If a deleted article left copies under the new slug, they are replaced for each
 * subscriber who has both.
 */
export async function renameMailings(trx: Db, from: string, to: string): Promise<void> {
  for (const old of await trx.selectFrom('mailings').selectAll().where('article', '=', from).execute()) {
    const renamed = { ...old, article: to };
    await trx
      .insertInto('mailings')
      .values(renamed)
      .onConflict((conflict) => conflict.columns(['article', 'list']).doUpdateSet(renamed))
      .execute();
    await trx
      .deleteFrom('list_mail')
      .where('article', '=', to)
      .where('list', '=', old.list)
      .where('email_key', 'in', copiesOf(trx, old).select('email_key'))
      .execute();
  }
  await trx.updateTable('list_mail').set({ article: to }).where('article', '=', from).execute();
  await trx.deleteFrom('mailings').where('article', '=', from).execute();
}

export const waitingCopies = (mailing: ExpressionBuilder<Tables, 'mailings'>) =>
  mailing.or(
    (['list_mail as copy', 'event_mail as copy'] as const).map((outbox) =>
      mailing.exists(
        mailing
          .selectFrom(outbox as 'list_mail as copy')
          .select('copy.state')
          .whereRef('copy.article', '=', 'mailings.article')
          .whereRef('copy.list', '=', 'mailings.list')
          .where('copy.state', '=', 'pending'),
      ),
    ),
  );

/** The reminders that have pending copies, paused or not. */
export const waitingReminders = (db: Db): Promise<Mailing[]> =>
  db
    .selectFrom('mailings')
    .select(['article', 'list'])
    .where('article', 'like', 'reminder:%')
    .where(waitingCopies)
    .execute();

/**
 * The mailings that have pending copies and are not paused, oldest first. Those about an event come before the rest,
 * because a large list takes hours.
 */
export const openMailings = (db: Db) =>
  db
    .selectFrom('mailings')
    .select(['article', 'list', 'whole'])
    .where('paused', '=', 0)
    .where(waitingCopies)
    .orderBy((row) => row('list', 'like', 'event:%'), 'desc')
    .orderBy('started_at')
    .execute();

/** The copies that one person has been sent or is due to be sent. */
export async function copiesSentTo(db: Db, email: string) {
  const result = ['state', 'last_error as lastError', 'updated_at as updatedAt'] as const;
  const articles = db.selectFrom('list_mail').select(['article', 'list', ...result]);
  const aboutEvents = db
    .selectFrom('event_mail as copy')
    .innerJoin('mailings', (join) =>
      join.onRef('mailings.article', '=', 'copy.article').onRef('mailings.list', '=', 'copy.list'),
    )
    .select(['title as subject', 'lead_id as registration', 'stopped_at as stoppedAt', ...result]);
  return [
    ...(await articles.where('email_key', '=', emailKey(email)).orderBy('queued_at').execute()),
    ...(await aboutEvents.where('email_key', '=', emailKey(email)).orderBy('queued_at').execute()),
  ];
}
