import { endOf, startOf, whenOf } from '../../forms/event';
import type { Db } from '../../store/schema';
import { listEvents, type StoredEvent } from '../queries/events';
import { countRegistrants } from '../queries/registrants';

export type EventSummary = Awaited<ReturnType<typeof summaryOf>>;

/** How many registered before the event's time, link or place last changed, and have not been told. */
export const countUntold = async (db: Db, { id, details, isPublished, untoldSince }: StoredEvent) =>
  untoldSince && isPublished && endOf(details) > Date.now() ? countRegistrants(db, id, untoldSince) : 0;

/** An event as the desk shows it. */
export async function summaryOf(db: Db, event: StoredEvent) {
  const { id, form, sequence, details, isPublished } = event;
  const isOver = endOf(details) <= Date.now();
  return {
    id,
    form,
    sequence,
    title: details.title,
    date: details.date,
    when: whenOf(details),
    state: isOver ? ('over' as const) : isPublished ? ('open' as const) : ('withdrawn' as const),
    isPublished,
    hasReminder: Boolean(details.reminder),
    hasRecording: Boolean(details.recording),
    registrants: await countRegistrants(db, id),
    untold: await countUntold(db, event),
  };
}

/** Coming events, soonest first, and then past ones, latest first. One with neither a form nor a registrant is left out. */
export async function listSummaries(db: Db, form?: string): Promise<EventSummary[]> {
  const now = Date.now();
  const isPast = ({ details }: StoredEvent) => Number(endOf(details) <= now);
  const distance = ({ details }: StoredEvent) => Math.abs(startOf(details) - now);
  const events = await listEvents(db, form ? { form } : {});
  const summaries = [];
  for (const event of events.sort((one, other) => isPast(one) - isPast(other) || distance(one) - distance(other)))
    summaries.push(await summaryOf(db, event));
  return summaries.filter(({ isPublished, registrants }) => isPublished || registrants);
}
