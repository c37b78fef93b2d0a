import { startOf } from '../../forms/event';
import type { Form } from '../../forms/form';
import { saveFormRevisions } from '../../leads/queries/form-revisions';
import { type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import {
  assignRevision,
  datesPublished,
  eventsLock,
  listEvents,
  revisionsWithEvents,
  type StoredEvent,
  saveEvent,
} from '../queries/events';
import { changedFrom, continues, type EventVersion, edited, newEvent, precedes } from './identity';

type Version = EventVersion & { eventId: string | null; lastLeadAt: string | null };

/**
 * Brings the stored events up to date with the published forms, and gives each revision of a form its event. A
 * registration belongs to an event through its revision. Any instance may call this at any time.
 */
export async function recordEvents(store: Store, forms: Record<string, Form>): Promise<void> {
  const { db } = store;
  const published = Object.values(forms).filter(({ event }) => event);
  await saveFormRevisions(db, published);
  const unrecorded = (await revisionsWithEvents(db)).filter(({ eventId }) => !eventId);
  const offered = await listEvents(db, { is_published: 1 });
  const ids = new Set([...published.map(({ id }) => id), ...[...unrecorded, ...offered].map(({ form }) => form)]);
  if (ids.size === 0) return;
  const histories = new Map<string, Map<string, string>>();
  for (const id of ids) histories.set(id, await datesPublished(store.content, id));

  await db.transaction().execute(async (trx) => {
    await store.lock(trx, [eventsLock]);
    const revisions = await revisionsWithEvents(trx);
    for (const [id, dates] of histories) {
      const currentRevision = forms[id]?.revision;
      const versions = revisions
        .filter(({ form }) => form === id)
        .map((each) => {
          const isCurrent = each.revision === currentRevision;
          const datedAt = dates.get(each.details.date) ?? each.firstLeadAt ?? (isCurrent ? timestamp() : 0);
          return { ...each, isCurrent, datedAt: new Date(datedAt).getTime() };
        })
        .sort(
          (one, other) =>
            Number(other.isCurrent) - Number(one.isCurrent) ||
            other.datedAt - one.datedAt ||
            (other.firstLeadAt ?? '').localeCompare(one.firstLeadAt ?? ''),
        );
      await recordForm(trx, id, versions, versions[0]?.isCurrent ? versions[0] : undefined);
    }
  });
}

/** `versions` are all of the form's revisions that have an event, newest first. */
async function recordForm(trx: Db, form: string, versions: Version[], current?: Version): Promise<void> {
  const stored = await listEvents(trx, { form });
  const events = new Map(stored.map((event) => [event.id, event]));
  const create = (version: Version) =>
    newEvent(
      version,
      [...events.values()].map(({ uid }) => uid),
    );
  async function assign(version: Version, event: StoredEvent) {
    events.set(event.id, event);
    if (version.eventId !== event.id) await assignRevision(trx, version.revision, event.id);
    version.eventId = event.id;
  }

  if (current) {
    const latest =
      stored.find(({ isPublished }) => isPublished) ??
      stored.toSorted((one, other) => startOf(other.details) - startOf(one.details))[0];
    const same = events.get(current.eventId ?? '') ?? (latest && continues(latest, current) ? latest : undefined);
    await assign(current, same ? edited(same, current) : create(current));
  }

  let later: Version[] = [];
  for (const version of versions) {
    const [next, ...rest] = later;
    if (!version.eventId) {
      const same = next && precedes(version.details, [next, ...rest]) && events.get(next.eventId ?? '');
      await assign(version, same ? changedFrom(version.details, version.lastLeadAt, same) : create(version));
    }
    later = version.eventId === next?.eventId ? [version, ...later] : [version];
  }

  for (const event of events.values()) {
    const isPublished = event.id === current?.eventId;
    if (!stored.includes(event) || isPublished !== event.isPublished) await saveEvent(trx, { ...event, isPublished });
  }
}
