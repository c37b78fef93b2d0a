import { type CurrentEvent, eventAt, uidByTitle } from '../../forms/event';
import type { Form, FormEvent } from '../../forms/form';
import { registration } from '../../leads/queries/filter';
import { documentAt } from '../../publishing/queries/names';
import type { ContentDb } from '../../store/content-schema';
import type { EventRow } from '../../store/event-schema';
import type { Db } from '../../store/schema';

/** `EventRow` explains each part. */
export interface StoredEvent extends Pick<EventRow, 'id' | 'form' | 'uid' | 'sequence'> {
  details: FormEvent;
  isPublished: boolean;
  isBackdated: boolean;
  changedAt: string;
  untoldSince: string | null;
}

const toEvent = ({ details, is_published, is_backdated, changed_at, untold_since, ...row }: EventRow): StoredEvent => ({
  ...row,
  details: JSON.parse(details),
  isPublished: Boolean(is_published),
  isBackdated: Boolean(is_backdated),
  changedAt: changed_at,
  untoldSince: untold_since,
});

export async function listEvents(db: Db, only: Partial<EventRow> = {}): Promise<StoredEvent[]> {
  const query = db.selectFrom('events').selectAll();
  return (await query.where((row) => row.and(only)).execute()).map(toEvent);
}

export const findEvent = async (db: Db, id: string): Promise<StoredEvent | undefined> =>
  (await listEvents(db, { id }))[0];

/** The caller must hold `eventsLock`. */
export async function saveEvent(trx: Db, event: StoredEvent): Promise<void> {
  const { details, isPublished, isBackdated, changedAt, untoldSince, ...same } = event;
  const row: EventRow = {
    ...same,
    details: JSON.stringify({ ...details, over: undefined }),
    is_published: isPublished ? 1 : 0,
    is_backdated: isBackdated ? 1 : 0,
    changed_at: changedAt,
    untold_since: untoldSince,
  };
  await trx
    .insertInto('events')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export const eventsLock = 'events';

/** Ends the offer to tell the registrants of a change, unless the event has changed again since `sequence`. */
export async function markTold(db: Db, { id, sequence }: Pick<StoredEvent, 'id' | 'sequence'>): Promise<void> {
  await db
    .updateTable('events')
    .set({ untold_since: null })
    .where('id', '=', id)
    .where('sequence', '=', sequence)
    .execute();
}

/** Offers again to tell those who had registered by `since`, unless a later change is offered already. */
export async function markUntold(db: Db, id: string, since: string): Promise<void> {
  await db
    .updateTable('events')
    .set({ untold_since: since })
    .where('id', '=', id)
    .where('untold_since', 'is', null)
    .execute();
}

export async function assignRevision(trx: Db, revision: string, eventId: string): Promise<void> {
  await trx.updateTable('form_revisions').set({ event_id: eventId }).where('id', '=', revision).execute();
}

/** Every revision of a form that has an event, with the times of its first and last registrations. */
export async function revisionsWithEvents(db: Db) {
  const rows = await db
    .selectFrom('form_revisions')
    .select(['id as revision', 'body', 'event_id as eventId'])
    .select((row) => {
      const leads = row
        .selectFrom('leads')
        .where('kind', '=', registration)
        .whereRef('form_revision', '=', 'form_revisions.id');
      return [
        leads.select(({ fn }) => fn.min('received_at').as('at')).as('firstLeadAt'),
        leads.select(({ fn }) => fn.max('received_at').as('at')).as('lastLeadAt'),
      ];
    })
    .where('body', 'like', '%"event":{%')
    .execute();
  return rows.flatMap(({ body, ...row }) => {
    const { id: form, event: details }: Form = JSON.parse(body);
    return details ? { ...row, form, details } : [];
  });
}

/** When each date was last given to the form's event by a publish. A shipped file has no such history. */
export async function datesPublished(content: ContentDb, form: string): Promise<Map<string, string>> {
  const rows = await content
    .selectFrom('revisions')
    .select(['data', 'created_at'])
    .where('document', '=', await documentAt(content, `forms/${form}.yaml`))
    .orderBy('sequence')
    .execute();
  const dates = rows.map(({ data, created_at }) => [JSON.parse(data ?? '{}').event?.date, created_at] as const);
  return new Map(dates.filter(([date], index) => date !== dates[index - 1]?.[0]));
}

/** The event of a form's revision as it is now. Undefined until the revision has been recorded. */
export async function currentEvent(db: Db, revision: string): Promise<CurrentEvent | undefined> {
  const row = await db
    .selectFrom('form_revisions')
    .innerJoin('events', 'events.id', 'event_id')
    .select(['form', 'uid', 'sequence', 'details', 'body', 'uid_by_title'])
    .where('form_revisions.id', '=', revision)
    .executeTakeFirst();
  if (!row) return;
  const uid = row.uid_by_title ? uidByTitle(row.form, JSON.parse(row.body).event) : row.uid;
  return eventAt(Date.now(), { ...JSON.parse(row.details), uid, sequence: row.sequence });
}
