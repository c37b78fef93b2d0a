import type { Logger } from 'pino';
import { withinDeadline } from '../store/deadline';
import { isOutage } from '../store/outages';
import type { DuplicateKey, NewLead } from '../store/records';
import type { Store } from '../store/store';
import { inBatches } from './batches';
import { type Intake, isOriginalOf, type Receipt } from './intake';
import { moveSpooled } from './spool-mover';

/** Puts a lead where it will last: in the store or, while that cannot take it, in the spool. */
export interface LeadSaver {
  save(lead: NewLead): Promise<Receipt>;
  /** Where a lead would go now. Rejects if it would be refused. */
  check(): Promise<'store' | 'spool'>;
  /** Moves what waits in the spool to the store, if that is back. */
  drainSpool(stopping: AbortSignal): Promise<void>;
}

/** How long a visitor waits for the store before the spool takes the lead. */
const patienceMs = 3000;
const rememberedLeads = 2000;

export function createLeadSaver(store: Store, intake: Intake, log: Logger): LeadSaver {
  const { spool } = store;
  /** Once it is set, leads go straight to the spool, so that only the first visitor waits for the store. */
  let storeIsAway = false;
  /** While it is false, a new lead is not looked for in the spool. */
  let spoolMayHoldLeads = true;
  /** A lead stored just before an outage is the likeliest to be sent again in it, and must get the same id. */
  const lately = new Map<string, DuplicateKey>();
  const reported = new Set<string>();
  let spoolCheck: Promise<void> | undefined;

  function remember({ contentHash, submissionId, receivedAt }: NewLead, { id }: Receipt) {
    lately.set(contentHash, { id, contentHash, submissionId, receivedAt });
    if (lately.size > rememberedLeads) lately.delete(lately.keys().next().value ?? '');
  }

  // One at a time, so that a double click finds its first lead.
  const toSpool = inBatches(200, async (leads: NewLead[]) => {
    const spooled = await spool.list();
    const receipts: Receipt[] = [];
    for (const lead of leads) {
      const waiting = spooled.find(isOriginalOf(lead));
      const stored = lately.get(lead.contentHash);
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

  function noteFault(err: unknown) {
    if (!storeIsAway && isOutage(err)) log.error({ err }, 'store unavailable; leads go to the spool');
    storeIsAway = isOutage(err);
  }

  async function storeIsWritable(): Promise<boolean> {
    try {
      await withinDeadline(store.checkWritable(), patienceMs);
      storeIsAway = false;
      return true;
    } catch (fault) {
      noteFault(fault);
      if (!spool.covers(fault)) throw fault;
      return false;
    }
  }

  return {
    async save(lead) {
      if (storeIsAway) return toSpool(lead).catch(() => toStore(lead));
      const storing = toStore(lead);
      return withinDeadline(storing, patienceMs).catch((fault) => {
        noteFault(fault);
        if (!spool.covers(fault)) throw fault;
        return toSpool(lead).catch((err) => {
          log.error({ err, lead: lead.id }, 'lead not spooled');
          return storing;
        });
      });
    },

    async check() {
      if (!storeIsAway && (await storeIsWritable())) return 'store';
      spoolCheck ??= spool.check().finally(() => (spoolCheck = undefined));
      await spoolCheck;
      return 'spool';
    },

    async drainSpool(stopping) {
      if (storeIsAway && !(await storeIsWritable())) return;
      // A spool that is a table cannot be listed while the database is away.
      const waiting = await spool.list().catch((fault) => (isOutage(fault) ? noteFault(fault) : Promise.reject(fault)));
      if (!waiting) return;
      spoolMayHoldLeads = storeIsAway || waiting.length > 0;
      if (waiting.length === 0 || !(await storeIsWritable())) return;
      await moveSpooled(waiting, { spool, intake, log, stopping, reported });
    },
  };
}
