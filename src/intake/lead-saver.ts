import type { Logger } from 'pino';
import { withinDeadline } from '../store/deadline';
import { isOutage } from '../store/outages';
import type { DuplicateKey, NewLead } from '../store/records';
import type { Store } from '../store/store';
import { inBatches } from './batches';
import { type Intake, isOriginalOf, type Receipt } from './intake';
import { moveSpooled } from './spool-mover';

/** Saves a lead durably: in the store or, while the store is unavailable, in the spool. */
export interface LeadSaver {
  save(lead: NewLead): Promise<Receipt>;
  /** Reports where a lead would be saved now. Rejects if it could not be saved at all. */
  check(): Promise<'store' | 'spool'>;
  /** Moves spooled leads into the store, if the store is available again. */
  drainSpool(stopping: AbortSignal): Promise<void>;
}

/** How long to wait for the store before saving the lead in the spool instead. */
const storeTimeoutMs = 3000;
const maxRecentLeads = 2000;

export function createLeadSaver(store: Store, intake: Intake, log: Logger): LeadSaver {
  const { spool } = store;
  /** While true, leads go straight to the spool, so that only the first visitor in an outage waits for the timeout. */
  let storeUnavailable = false;
  /** While false, new leads skip the check for a duplicate in the spool. */
  let spoolMayHoldLeads = true;
  /** Recently stored leads by content hash, so that a lead resubmitted during an outage still gets its original id. */
  const recentLeads = new Map<string, DuplicateKey>();
  const reported = new Set<string>();
  let spoolCheck: Promise<void> | undefined;

  function remember({ contentHash, submissionId, receivedAt }: NewLead, { id }: Receipt) {
    recentLeads.set(contentHash, { id, contentHash, submissionId, receivedAt });
    if (recentLeads.size > maxRecentLeads) recentLeads.delete(recentLeads.keys().next().value ?? '');
  }

  // Batches run one at a time, so that the second request of a double click is recognised as a duplicate.
  const toSpool = inBatches(200, async (leads: NewLead[]) => {
    const spooled = await spool.list();
    const receipts: Receipt[] = [];
    for (const lead of leads) {
      const waiting = spooled.find(isOriginalOf(lead));
      const stored = recentLeads.get(lead.contentHash);
      const { id } = waiting ?? (stored && isOriginalOf(lead)(stored) ? stored : lead);
      if (!waiting) {
        await spool.add({ ...lead, id });
        spooled.push({ ...lead, id });
        spoolMayHoldLeads = true;
        log.warn({ lead: id, form: lead.form }, 'lead spooled');
      }
      receipts.push({ id, repeat: id !== lead.id });
    }
    return receipts;
  });

  async function toStore(lead: NewLead): Promise<Receipt> {
    const waiting = spoolMayHoldLeads && (await spool.list().catch(() => [])).find(isOriginalOf(lead));
    if (waiting) return { id: waiting.id, repeat: true };
    const receipt = await intake(lead);
    if (!receipt.repeat) remember(lead, receipt);
    return receipt;
  }

  function recordError(err: unknown) {
    if (!storeUnavailable && isOutage(err)) log.error({ err }, 'store unavailable; leads go to the spool');
    storeUnavailable = isOutage(err);
  }

  async function storeIsWritable(): Promise<boolean> {
    try {
      await withinDeadline(store.checkWritable(), storeTimeoutMs);
      storeUnavailable = false;
      return true;
    } catch (error) {
      recordError(error);
      if (!spool.covers(error)) throw error;
      return false;
    }
  }

  return {
    async save(lead) {
      if (storeUnavailable) return toSpool(lead).catch(() => toStore(lead));
      const storing = toStore(lead);
      return withinDeadline(storing, storeTimeoutMs).catch((error) => {
        recordError(error);
        if (!spool.covers(error)) throw error;
        return toSpool(lead).catch((err) => {
          log.error({ err, lead: lead.id }, 'lead not spooled');
          return storing;
        });
      });
    },

    async check() {
      if (!storeUnavailable && (await storeIsWritable())) return 'store';
      spoolCheck ??= spool.check().finally(() => (spoolCheck = undefined));
      await spoolCheck;
      return 'spool';
    },

    async drainSpool(stopping) {
      if (storeUnavailable && !(await storeIsWritable())) return;
      // When the spool is a database table, it cannot be listed during a database outage.
      const waiting = await spool
        .list()
        .catch((error) => (isOutage(error) ? recordError(error) : Promise.reject(error)));
      if (!waiting) return;
      spoolMayHoldLeads = storeUnavailable || waiting.length > 0;
      if (waiting.length === 0 || !(await storeIsWritable())) return;
      await moveSpooled(waiting, { spool, intake, log, stopping, reported });
    },
  };
}
