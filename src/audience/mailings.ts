import type { ArticleSummary } from '../content/articles/library';
import { cutPauseShort } from '../delivery/queries/pauses';
import type { ListId, Mailing } from '../store/mail-schema';
import { eventIdOf, listMail } from '../store/mail-schema';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import { type AuditActor, recordEvent } from '../team/queries/audit';
import { markUntold } from './queries/events';
import { cancelMailing, findMailing, hasWaiting, queueCopies, renameMailings, setPaused } from './queries/mailings';

const auditDetail = ({ article, list }: Mailing) => `${article} to ${list}`;

/** Queues the article for subscribers who have not had it, and returns how many. Calling it again is harmless. */
export const startMailing = (
  store: Store,
  actor: AuditActor,
  { slug, title }: ArticleSummary,
  list: ListId,
  whole = false,
) =>
  store.db.transaction().execute(async (trx) => {
    const mailing = { article: slug, list };
    await store.lock(trx, [`mailing ${slug}`]);
    const queued = await queueCopies(trx, mailing, title, whole);
    if (queued)
      await recordEvent(trx, actor, 'mailing-started', { detail: `${auditDetail(mailing)}, copies: ${queued}` });
    return queued;
  });

/** When an article's slug changes, moves its pending copies and the record of who has had it to the new slug. */
export async function moveMailings(store: Store, trx: Db, from: string, to: string): Promise<void> {
  await store.lock(trx, [`mailing ${from}`, `mailing ${to}`, listMail]);
  await renameMailings(trx, from, to);
}

const steps = {
  pause: { done: 'paused', apply: (trx: Db, mailing: Mailing) => setPaused(trx, mailing, true) },
  resume: {
    done: 'resumed',
    async apply(trx: Db, mailing: Mailing) {
      await cutPauseShort(trx, listMail);
      return setPaused(trx, mailing, false);
    },
  },
  cancel: {
    done: 'cancelled',
    async apply(trx: Db, mailing: Mailing) {
      await cancelMailing(trx, mailing);
      // If it was telling registrants of a change, some of them still do not know.
      const { untoldSince } = JSON.parse((await findMailing(trx, mailing))?.message ?? '{}');
      if (untoldSince) await markUntold(trx, `${eventIdOf(mailing)}`, untoldSince);
      return true;
    },
  },
} as const;

export type MailingStep = keyof typeof steps;
export const mailingSteps = Object.keys(steps) as MailingStep[];

/** Pauses, resumes or cancels a mailing. Returns false when it has no pending copies. */
export const controlMailing = (store: Store, actor: AuditActor, mailing: Mailing, step: MailingStep) =>
  store.db.transaction().execute(async (trx) => {
    await store.lock(trx, [`mailing ${mailing.article}`]);
    if (!(await hasWaiting(trx, mailing))) return false;
    const { done, apply } = steps[step];
    const detail = eventIdOf(mailing)
      ? `“${(await findMailing(trx, mailing))?.title}” to registrants`
      : auditDetail(mailing);
    if (await apply(trx, mailing)) await recordEvent(trx, actor, `mailing-${done}`, { detail });
    return true;
  });
