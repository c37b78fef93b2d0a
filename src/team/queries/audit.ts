import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ContentDb } from '../../store/content-schema';
import { beyondCursor } from '../../store/in-pages';
import { foldText, wordsOf } from '../../store/keys';
import { containsText } from '../../store/like';
import { type Db, timestamp } from '../../store/schema';
import { type Store, withLeadsTransaction } from '../../store/store';
import type { AuditAction } from '../audit-actions';

/** Who did something: a named person, whoever holds the shared token, or someone at the server's command line. */
export type AuditActor = { via: 'person'; id: string } | { via: 'token' | 'command'; id?: undefined };

export const commandLine: AuditActor = { via: 'command' };

export interface AuditDetails {
  userId?: string;
  leadId?: string;
  /** Shown verbatim and kept forever, so it must never contain a name, an address or a search query. */
  detail?: string;
}

/** Adds an audit event and returns its id. Call this inside the transaction that makes the change, or before sending a file. */
export async function recordEvent(
  db: Db,
  by: AuditActor,
  action: AuditAction,
  details: AuditDetails = {},
): Promise<string> {
  const id = randomUUID();
  const { userId: user_id, leadId: lead_id, detail = '' } = details;
  await db
    .insertInto('audit_events')
    .values({ id, at: timestamp(), via: by.via, actor_id: by.id, action, user_id, lead_id, detail })
    .execute();
  return id;
}

/** Like `recordEvent`, for a change to the content. Call this last in the content transaction. */
export const recordEdit = (store: Store, trx: ContentDb, by: AuditActor, action: AuditAction, detail: string) =>
  withLeadsTransaction(store, trx, async (db) => void (await recordEvent(db, by, action, { detail })));

export interface AuditEvent {
  id: string;
  at: string;
  via: AuditActor['via'];
  /** The address of the person who did it, unless they have been erased. */
  actor: string | null;
  action: AuditAction;
  /** The address of the team member whom the action affected. */
  person: string | null;
  leadId: string | null;
  detail: string;
}

interface AuditFilter {
  action?: AuditAction;
  text?: string;
  since?: string;
  before?: string;
}

function filterEvents(db: Db, { action, text = '', since, before }: AuditFilter) {
  let query = db
    .selectFrom('audit_events as event')
    .leftJoin('users as actor', 'actor.id', 'event.actor_id')
    .leftJoin('users as person', 'person.id', 'event.user_id');
  if (action) query = query.where('action', '=', action);
  if (since) query = query.where('at', '>=', since);
  if (before) query = query.where('at', '<', before);
  const searchable = sql`lower(concat_ws(' ', actor.email, actor.name, person.email, person.name, action, lead_id, detail))`;
  for (const word of wordsOf(foldText(text))) query = query.where(containsText(searchable, word));
  return query;
}

const addressOf = <Name extends string>(user: Name) =>
  sql<string | null>`nullif(${sql.ref(`${user}.email`)}, ${sql.ref(`${user}.id`)})`.as(user);

export function listEvents(
  db: Db,
  filter: AuditFilter,
  { limit, oldestFirst, key }: { limit: number; oldestFirst?: boolean; key?: string[] },
): Promise<AuditEvent[]> {
  const direction = oldestFirst ? 'asc' : 'desc';
  const [at = '', id = ''] = key ?? [];
  return filterEvents(db, beyondCursor(filter, key?.[0], oldestFirst))
    .select(['event.id', 'at', 'via', 'action', 'lead_id as leadId', 'detail'])
    .select([addressOf('actor'), addressOf('person')])
    .$narrowType<{ action: AuditAction }>()
    .$if(Boolean(key), (query) => query.where(sql`(at, event.id)`, oldestFirst ? '>' : '<', sql`(${at}, ${id})`))
    .orderBy('at', direction)
    .orderBy('event.id', direction)
    .limit(limit)
    .execute();
}

export async function countEvents(db: Db, filter: AuditFilter): Promise<number> {
  const { count } = await filterEvents(db, filter).select(db.fn.countAll().as('count')).executeTakeFirstOrThrow();
  return Number(count);
}
