import type { ArticleSummary } from '../content/articles/library';
import { cutPauseShort } from '../delivery/queries/pauses';
import type { ListId, Mailing } from '../store/mail-schema';
import { listMail } from '../store/mail-schema';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import { type AuditActor, recordEvent } from '../team/queries/audit';
import { hasWaiting, queueCopies, renameMailings, setPaused, skipWaiting } from './queries/mailings';

const named = ({ article, list }: Mailing) => `${article} to ${list}`;

/** Queues the article for those on the list who lack it, and says how many. Doing it again is harmless. */
export const startMailing = (store: Store, by: AuditActor, { slug, title }: ArticleSummary, list: ListId) =>
  store.db.transaction().execute(async (trx) => {
    const mailing = { article: slug, list };
    await store.lock(trx, [`mailing ${slug}`]);
    const queued = await queueCopies(trx, mailing, title);
    if (queued) await recordEvent(trx, by, 'mailing-started', { detail: `${named(mailing)}, copies: ${queued}` });
    return queued;
  });

/** An article's new address takes over its waiting copies, and the record of who has had it. */
export async function moveMailings(store: Store, trx: Db, from: string, to: string): Promise<void> {
  await store.lock(trx, [`mailing ${from}`, `mailing ${to}`, listMail]);
  await renameMailings(trx, from, to);
}

const steps = {
  pause: { done: 'paused', take: (trx: Db, mailing: Mailing) => setPaused(trx, mailing, true) },
  resume: {
    done: 'resumed',
    async take(trx: Db, mailing: Mailing) {
      await cutPauseShort(trx, listMail);
      return setPaused(trx, mailing, false);
    },
  },
  cancel: { done: 'cancelled', take: (trx: Db, mailing: Mailing) => skipWaiting(trx, mailing).then(() => true) },
} as const;

export type MailingStep = keyof typeof steps;
export const mailingSteps = Object.keys(steps) as MailingStep[];

/** False when nothing of the mailing is waiting to be sent. */
export const controlMailing = (store: Store, by: AuditActor, mailing: Mailing, step: MailingStep) =>
  store.db.transaction().execute(async (trx) => {
    await store.lock(trx, [`mailing ${mailing.article}`]);
    if (!(await hasWaiting(trx, mailing))) return false;
    const { done, take } = steps[step];
    if (await take(trx, mailing)) await recordEvent(trx, by, `mailing-${done}`, { detail: named(mailing) });
    return true;
  });
