import pLimit from 'p-limit';
import { type CurrentEvent, eventAt } from '../../forms/event';
import { type Form, findForm } from '../../forms/form';
import { saveFormRevisions } from '../../leads/queries/form-revisions';
import type { Site } from '../../publishing/site';
import { withinDeadline } from '../../store/deadline';
import type { Store } from '../../store/store';
import { currentEvent } from '../queries/events';
import { recordEvents } from './record';

/** Short enough that a lead can still be stored or spooled within the browser's ten-second timeout. */
const lookupTimeoutMs = 1000;

export type EventRegistry = ReturnType<typeof createEventRegistry>;

/** Follows the published forms, and says what has become of the event that a visitor saw. */
export function createEventRegistry(store: Store, site: Pick<Site, 'shared' | 'catchUpShared'>) {
  const oneAtATime = pLimit(1);
  const lastKnown = new Map<string, CurrentEvent>();
  let recorded: Record<string, Form> | undefined;

  const record = () =>
    oneAtATime(async () => {
      // An instance that is behind must not record an older version over a newer one.
      if (site.shared().forms === recorded || !(await site.catchUpShared(store))) return;
      const { forms } = site.shared();
      await recordEvents(store, forms);
      recorded = forms;
    });

  /** Rejects if the store is unavailable. */
  async function read(shown?: Form): Promise<CurrentEvent | undefined> {
    if (!shown?.event) return;
    const { revision = '' } = shown;
    await record();
    let event = await currentEvent(store.db, revision);
    if (!event) {
      // It was served for only a moment, or has come back from a backup.
      await saveFormRevisions(store.db, [shown]);
      recorded = undefined;
      await record();
      event = await currentEvent(store.db, revision);
    }
    if (event) lastKnown.set(revision, event);
    return event ?? eventAt(Date.now(), shown.event);
  }

  return {
    record,
    read,

    /** Records what was published a moment ago too, through any instance. */
    async catchUp(): Promise<void> {
      await site.catchUpShared(store);
      await record();
    },

    /** Like `read`, but for a visitor who is waiting: without the store it gives the best that is known. */
    async find(shown: Form): Promise<CurrentEvent | undefined> {
      if (!shown.event) return;
      const found = await withinDeadline(read(shown), lookupTimeoutMs).catch(() => {});
      const known = lastKnown.get(`${shown.revision}`);
      const isServed = findForm(site.shared().forms, shown.id)?.revision === shown.revision;
      return (
        found ??
        eventAt(Date.now(), (!isServed && known) || { ...shown.event, uid: known?.uid, sequence: known?.sequence })
      );
    },
  };
}
