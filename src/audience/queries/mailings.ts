import { type ExpressionBuilder, sql } from 'kysely';
import { emailKey } from '../../store/keys';
import { type CopyState, copyStates, type Mailing } from '../../store/mail-schema';
import { type Db, dueNow, type Tables, timestamp } from '../../store/schema';

export const copiesOf = (db: Db, { article, list }: Mailing) =>
  db.selectFrom('list_mail').where('article', '=', article).where('list', '=', list);

const mailable = (db: Db, { list }: Mailing) =>
  db.selectFrom('subscribers').where('list', '=', list).where('state', '=', 'confirmed');

/** True when a copy of the article, from either list, has reached the subscriber, may have, or is pending. */
const hasCopy = (article: string) => (subscriber: ExpressionBuilder<Tables, 'subscribers'>) =>
  subscriber.exists(
    subscriber
      .selectFrom('list_mail as copy')
      .select('copy.article')
      .whereRef('copy.email_key', '=', 'subscribers.email_key')
      .where('copy.article', '=', article)
      .where((copy) =>
        copy.or([
          copy('copy.state', 'not in', ['failed', 'skipped']),
          copy('copy.cut_offs', '>', 0),
          copy('copy.claim', 'is not', null),
        ]),
      ),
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

/**
 * Queues a copy for every subscriber who has none, and returns how many. A paused mailing that still has pending copies
 * stays paused. The caller must lock the article.
 */
export async function queueCopies(trx: Db, mailing: Mailing, title: string, whole = false): Promise<number> {
  if ((await audienceOf(trx, mailing)).lacking === 0) return 0;
  const isUnfinished = await hasWaiting(trx, mailing);
  const latest = {
    title,
    whole: whole ? (1 as const) : (0 as const),
    started_at: timestamp(),
    ...(!isUnfinished && { paused: 0 as const }),
  };
  await trx
    .insertInto('mailings')
    .values({ ...mailing, paused: 0, ...latest })
    .onConflict((conflict) => conflict.columns(['article', 'list']).doUpdateSet(latest))
    .execute();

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
export async function skipWaiting(db: Db, { article, list }: Mailing): Promise<void> {
  await db
    .updateTable('list_mail')
    .set(skipped())
    .where('article', '=', article)
    .where('list', '=', list)
    .where('state', '=', 'pending')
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

export interface MailingProgress extends Mailing {
  title: string;
  startedAt: string;
  state: 'sending' | 'paused' | 'finished';
  copies: Record<CopyState, number>;
  hasProblems: boolean;
}

const waitingCopies = (mailing: ExpressionBuilder<Tables, 'mailings'>) =>
  mailing.exists(
    mailing
      .selectFrom('list_mail as copy')
      .select('copy.state')
      .whereRef('copy.article', '=', 'mailings.article')
      .whereRef('copy.list', '=', 'mailings.list')
      .where('copy.state', '=', 'pending'),
  );

/** The mailings that have pending copies and are not paused, oldest first. */
export const openMailings = (db: Db) =>
  db
    .selectFrom('mailings')
    .select(['article', 'list', 'whole'])
    .where('paused', '=', 0)
    .where(waitingCopies)
    .orderBy('started_at')
    .execute();

/** Lists unfinished mailings first, and then the newest. */
export async function listMailings(db: Db, limit: number): Promise<MailingProgress[]> {
  const rows = await db
    .selectFrom('mailings')
    .selectAll()
    .orderBy(waitingCopies, 'desc')
    .orderBy('started_at', 'desc')
    .limit(limit)
    .execute();

  const mailings: MailingProgress[] = [];
  for (const { started_at: startedAt, paused, whole, ...mailing } of rows) {
    const groups = await copiesOf(db, mailing)
      .select(['state', db.fn.countAll().as('count')])
      .groupBy('state')
      .execute();
    const counts = copyStates.map((state) => [state, Number(groups.find((each) => each.state === state)?.count ?? 0)]);
    const copies: MailingProgress['copies'] = Object.fromEntries(counts);
    const state = !copies.pending ? 'finished' : paused ? 'paused' : 'sending';
    const hasProblems = Boolean(await withProblems(db, mailing).select('state').limit(1).executeTakeFirst());
    mailings.push({ ...mailing, startedAt, state, copies, hasProblems });
  }
  return mailings;
}

const withProblems = (db: Db, mailing: Mailing) =>
  copiesOf(db, mailing).where('state', 'in', ['pending', 'failed', 'unconfirmed']).where('last_error', 'is not', null);

export interface CopyProblem {
  email: string;
  state: CopyState;
  /** The mail server's reply. It may name the person: show it, never log it. */
  reason: string | null;
}

/** The latest copies whose last attempt went wrong. */
export const problemsOf = (db: Db, mailing: Mailing, limit: number): Promise<CopyProblem[]> =>
  withProblems(db, mailing)
    .select(['email_key as email', 'state', 'last_error as reason'])
    .orderBy('updated_at', 'desc')
    .limit(limit)
    .execute();

/** The copies that one person has been sent or is due to be sent. */
export const copiesSentTo = (db: Db, email: string) =>
  db
    .selectFrom('list_mail')
    .select(['article', 'list', 'state', 'last_error as lastError', 'updated_at as updatedAt'])
    .where('email_key', '=', emailKey(email))
    .orderBy('queued_at')
    .execute();
