import type { Context } from '../../app/context';
import { startOf } from '../../forms/event';
import { type Mailing, registrantsList } from '../../store/mail-schema';
import { dayMs } from '../../store/schema';
import { listEvents, type StoredEvent } from '../queries/events';
import { cancelMailing, findMailing, waitingReminders } from '../queries/mailings';
import { queueRegistrantCopies } from '../queries/registrants';

/** An event has one reminder for each date, so a move within the day sends no second one. */
const reminderOf = ({ id, details }: StoredEvent): Mailing => ({
  article: `reminder:${details.date}`,
  list: registrantsList(id),
});

const dueAt = ({ details }: StoredEvent) => startOf(details) - dayMs;

const wantsReminder = ({ isPublished, details }: StoredEvent) =>
  Boolean(isPublished && details.reminder) && Date.now() < startOf(details);

/** Whether the copies of this reminder may still go. */
export function reminderStands(event: StoredEvent, { article, list }: Mailing): boolean {
  const own = reminderOf(event);
  return wantsReminder(event) && own.article === article && own.list === list;
}

/** Queues the reminders that are due, and drops what waits of any whose event has begun, moved or been withdrawn. */
export async function sendReminders({ store, connections, site, events, log }: Context): Promise<void> {
  if (!connections.mail() || !site.isReady()) return;
  await events.record();
  // Read first, so that a reminder which another instance queues meanwhile is not judged by older events.
  const waiting = await waitingReminders(store.db);
  const coming = (await listEvents(store.db, { is_published: 1 })).filter(wantsReminder);

  for (const mailing of waiting)
    if (!coming.some((event) => reminderStands(event, mailing)))
      await store.db.transaction().execute((trx) => cancelMailing(trx, mailing));

  for (const event of coming.filter((each) => dueAt(each) <= Date.now())) {
    const mailing = reminderOf(event);
    if (await findMailing(store.db, mailing)) continue;
    // Whoever registers later has only just had the same details.
    const registeredBy = new Date(Math.max(dueAt(event), Date.parse(event.changedAt))).toISOString();
    const queued = await store.db.transaction().execute(async (trx) => {
      await store.lock(trx, [`mailing ${mailing.list}`]);
      if (await findMailing(trx, mailing)) return 0;
      return queueRegistrantCopies(trx, mailing, { title: `Reminder: ${event.details.title}` }, registeredBy);
    });
    if (queued) log.info({ form: event.form, queued }, 'event reminder queued');
  }
}
