import { type CopyState, copyStates, eventIdOf, type Mailing } from '../../store/mail-schema';
import type { Db } from '../../store/schema';
import { copiesOf, waitingCopies } from './mailings';

export interface MailingProgress extends Mailing {
  /** Set for a mailing to the registrants of an event. */
  eventId?: string;
  title: string;
  startedAt: string;
  state: 'sending' | 'paused' | 'cancelled' | 'finished';
  copies: Record<CopyState, number>;
  hasProblems: boolean;
}

/** Lists unfinished mailings first, and then the newest. */
export async function listMailings(db: Db, limit: number, list?: string): Promise<MailingProgress[]> {
  const rows = await db
    .selectFrom('mailings')
    .selectAll()
    .where((row) => row.and(list ? { list } : {}))
    .orderBy(waitingCopies, 'desc')
    .orderBy('started_at', 'desc')
    .limit(limit)
    .execute();

  const mailings: MailingProgress[] = [];
  for (const { started_at: startedAt, paused, cancelled, message, whole, ...mailing } of rows) {
    const groups = await copiesOf(db, mailing)
      .select(['state', db.fn.countAll().as('count')])
      .groupBy('state')
      .execute();
    const counts = copyStates.map((state) => [state, Number(groups.find((each) => each.state === state)?.count ?? 0)]);
    const copies: MailingProgress['copies'] = Object.fromEntries(counts);
    const state = copies.pending ? (paused ? 'paused' : 'sending') : cancelled ? 'cancelled' : 'finished';
    const hasProblems = Boolean(await withProblems(db, mailing).select('state').limit(1).executeTakeFirst());
    mailings.push({ ...mailing, eventId: eventIdOf(mailing), startedAt, state, copies, hasProblems });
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
