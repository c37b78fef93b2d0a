import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { groupBy } from '../../lib/group-by';
import type { NoticeKind } from '../../store/mail-schema';
import { clockSlackMs, type Db, dayMs, dueNow, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { type Claim, claimColumns, newLease } from './leases';

// The outbox for telling the team about leads. All that is pending for one recipient and of one kind goes as a single
// message, which is how a flood, an outage or a bulk action comes to one mail.

/** How long a notice waits for others, when more may follow from the same work. */
export const gatherMs = 3000;

/** In a flood, an owner gets this many mails about new leads, and the rest wait to go together. */
const toldLimit = { mails: 10, withinMs: 10 * 60_000 };

export interface NoticeRoute {
  leadId: string;
  channel: string;
  recipient: string;
}

export async function queueNotices(trx: Db, kind: NoticeKind, routes: NoticeRoute[], waitMs = 0): Promise<void> {
  const rows = [...groupBy(routes, ({ channel, recipient }) => `${channel} ${recipient}`).values()].map((group) => ({
    id: randomUUID(),
    channel: group[0].channel,
    recipient: group[0].recipient,
    kind,
    lead_ids: group.map(({ leadId }) => leadId).join(' '),
    ...dueNow(),
    due_at: timestamp(waitMs),
  }));
  if (rows.length) await trx.insertInto('notices').values(rows).execute();
}

export interface NoticeClaim extends Claim {
  key: { channel: string; recipient: string; kind: NoticeKind };
  /** The same for each attempt at the same notices. */
  id: string;
  leadIds: string[];
  /** When the first of them was queued. */
  since: string;
}

/** A row that was changed in the future was written before the clock was set back, so it is due. */
const dueAt = () => sql<string>`case when updated_at > ${timestamp(clockSlackMs)} then '' else due_at end`;

async function nextRecipient(db: Db, channel: string) {
  const ready = await db
    .selectFrom('notices')
    .select(['recipient', 'kind'])
    .$narrowType<{ kind: NoticeKind }>()
    .where('state', '=', 'pending')
    .where('channel', '=', channel)
    .groupBy(['recipient', 'kind'])
    // New notices go once the last of them has waited, and take along any that are waiting for a retry.
    .having(sql`coalesce(max(case when attempts = 0 then ${dueAt()} end), min(${dueAt()}))`, '<=', timestamp())
    .orderBy((row) => row.fn.min('due_at'))
    .execute();
  for (const next of ready) {
    if (next.kind !== 'told' || (await recentMails(db, channel, next.recipient)) < toldLimit.mails) return next;
  }
}

/** The rows of one mail are settled together, so they share their `due_at`. */
async function recentMails(db: Db, channel: string, recipient: string): Promise<number> {
  const { count } = await db
    .selectFrom('notices')
    .select((row) => row.fn.count('due_at').distinct().as('count'))
    .where((row) => row.and({ state: 'delivered', channel, recipient, kind: 'told' }))
    .where((row) => row.between('due_at', timestamp(-toldLimit.withinMs), timestamp(clockSlackMs)))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Leases everything that makes up the channel's next message. */
export async function claimNotices(store: Store, channel: string, leaseMs: number): Promise<NoticeClaim | undefined> {
  const next = await nextRecipient(store.db, channel);
  if (!next) return;
  const [key, lease] = [{ channel, ...next }, newLease(leaseMs)];
  const rows = await store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['notices']);
    // Another instance may have tried this message since it was found, and then it is no longer due.
    if (JSON.stringify(await nextRecipient(trx, channel)) !== JSON.stringify(next)) return [];
    return trx
      .updateTable('notices')
      .set(lease)
      .where((row) => row.and({ state: 'pending', ...key }))
      .where((row) => row('claim', 'is', null).or(dueAt(), '<=', timestamp()))
      .returning(['id', 'lead_ids', ...claimColumns])
      .execute();
  });
  rows.sort((one, other) => (one.queuedAt + one.id < other.queuedAt + other.id ? -1 : 1));
  // The newest row's history counts, so that a new notice is never given up on because of an old one.
  const newest = rows.at(-1);
  const leadIds = [...new Set(rows.flatMap(({ lead_ids }) => lead_ids.split(' ')))];
  return newest && { ...newest, table: 'notices', key, token: lease.claim, leadIds, since: rows[0]?.queuedAt ?? '' };
}

/** Removes what has been sent, and what no channel took in a week, such as mail while none was set up. Invitations stay. */
export const pruneNotices = (db: Db) =>
  db
    .deleteFrom('notices')
    .where('kind', '!=', 'invited')
    .where('updated_at', '<', timestamp(-toldLimit.withinMs))
    .where((row) => row('state', '!=', 'pending').or('updated_at', '<', timestamp(-7 * dayMs)))
    .execute();
