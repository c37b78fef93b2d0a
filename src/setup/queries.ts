import { outcomeLabels } from '../delivery/test-lead';
import type { Db } from '../store/schema';

/** Whether a test lead has reached the destination with this label since a time. The audit trail records each test. */
export async function hasPassedTest(db: Db, label: string, since: string): Promise<boolean> {
  const test = await db
    .selectFrom('audit_events')
    .select('id')
    .where('action', '=', 'destination-tested')
    .where('detail', '=', `${label}: ${outcomeLabels.delivered}`)
    .where('at', '>=', since)
    .limit(1)
    .executeTakeFirst();
  return Boolean(test);
}
