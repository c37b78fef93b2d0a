import type { Context } from '../app/context';
import { slicesOf } from '../lib/slices';
import { type Failure, withoutSecrets } from '../mail/outcome';
import type { CrmRecordRow } from '../store/crm-schema';
import { claimRun, isTooSoon } from '../store/periodic-jobs';
import { timestamp } from '../store/schema';
import { crmRecordsOf, dueCrmRecords, withSharedRecords } from './queries/crm-records';
import { readPauses } from './queries/pauses';
import { saveReadings } from './read-back/save';
import { claimPeriodicRead } from './read-back/schedule';

/** Caps what a periodic run costs. A backlog, as after an upgrade, is spread over later runs. */
const leadsPerRun = 500;

/**
 * How long to ask nothing after the CRM has refused our account or rate. Deliveries need the same tokens and credits.
 */
const restMs = 10 * 60_000;

/**
 * Brings answers and outcomes over from the CRM: for these leads now or, without ids, for those that are due. A failure
 * of the CRM is logged, and the leads stay due.
 */
export async function readBack(
  { store, connections, log }: Pick<Context, 'store' | 'connections' | 'log'>,
  leadIds?: string[],
): Promise<void> {
  const { db } = store;
  const { name, readRecords, secrets = [] } = connections.destinations().find((each) => each.readRecords) ?? {};
  if (!readRecords) return;

  async function mayAsk(): Promise<boolean> {
    const [pause] = await readPauses(db, name);
    return pause?.cause !== 'rate' && !(await isTooSoon(db, 'read-back rest', restMs));
  }

  async function report({ reason, pause }: Failure, message: string): Promise<void> {
    log.warn({ destination: name, reason: withoutSecrets(reason, secrets).slice(0, 500) }, message);
    if (pause) await claimRun(db, 'read-back rest', restMs);
  }

  /** Returns whether the CRM answered. */
  const read = async (wanted: CrmRecordRow[]): Promise<boolean> => {
    if (wanted.length === 0) return true;
    if (!(await mayAsk())) return false;
    const records = await withSharedRecords(db, wanted);
    const readAt = timestamp();
    const result = await readRecords(records);
    if (result.kind !== 'read') {
      await report(result, 'leads not read back');
      return false;
    }
    if (result.dealsFailure) await report(result.dealsFailure, 'deals not read back');
    await saveReadings(store, records, result.byLeadId, readAt);
    return true;
  };

  if (leadIds) {
    for (const ids of slicesOf(leadIds, leadsPerRun)) if (!(await read(await crmRecordsOf(db, ids)))) return;
  } else if (await claimPeriodicRead(db)) {
    await read(await dueCrmRecords(db, leadsPerRun));
  }
}
