import { listEvents } from '../audience/queries/events';
import { purgeLapsedSubscribers } from '../audience/queries/subscribers';
import { descriptors } from '../delivery/destinations';
import { readForMs } from '../delivery/read-back/schedule';
import { endOf } from '../forms/event';
import type { Settings } from '../settings/settings';
import { dayMs, timestamp } from '../store/schema';
import type { Store } from '../store/store';
import { purgeCrmRecords } from './queries/crm-records';
import { purgeLeads } from './queries/purge';

/** Qualified leads are kept for at least this long, because a deal can take months to be won or lost. */
const qualifiedDays = 365;

/** Deletes leads past the retention period, with their files, but never the only copy of an unanswered lead. */
export async function purgeExpired(
  { db }: Store,
  { retentionDays }: Pick<Settings, 'retentionDays'>,
  signal?: AbortSignal,
): Promise<number> {
  if (!retentionDays) return 0;
  const before = timestamp(-retentionDays * dayMs);
  const noticeOnly = descriptors.filter(({ isNoticeOnly }) => isNoticeOnly).map(({ name }) => name);
  const qualifiedBefore = timestamp(-Math.max(retentionDays, qualifiedDays) * dayMs);
  const coming = (await listEvents(db)).filter(({ details }) => endOf(details) > Date.now());
  const rule = { before, qualifiedBefore, noticeOnly, comingEvents: coming.map(({ id }) => id) };
  const purged = await purgeLeads(db, rule, signal);
  await purgeLapsedSubscribers(db, before);
  await purgeCrmRecords(db, timestamp(-readForMs));
  return purged;
}
