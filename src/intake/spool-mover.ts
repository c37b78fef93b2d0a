import type { Logger } from 'pino';
import { isOutage } from '../store/outages';
import type { DuplicateKey, NewLead } from '../store/records';
import type { Spool } from '../store/spool';
import type { Intake } from './intake';

interface MoveOptions {
  spool: Spool;
  intake: Intake;
  log: Logger;
  stopping: AbortSignal;
  /** Ids of leads whose failure has been logged. They are retried on every run, but not logged again. */
  reported: Set<string>;
}

/** Kept small, because each lead may load a resume into memory. */
const batchSize = 8;

/**
 * Stores spooled leads, then removes them from the spool. If the process dies between the two steps, the next run
 * recognises the lead as a duplicate.
 */
export async function moveSpooled(spooled: DuplicateKey[], { spool, intake, log, stopping, reported }: MoveOptions) {
  async function move(entry: DuplicateKey, read: Promise<NewLead | undefined> | undefined) {
    try {
      const lead = await read;
      if (!lead) return;
      const { id, repeat } = await intake(lead);
      await spool.remove(entry);
      log.info({ lead: id, spooledAs: repeat ? entry.id : undefined }, 'spooled lead stored');
    } catch (err) {
      if (isOutage(err)) throw err;
      if (!reported.has(entry.id)) log.error({ err, lead: entry.id }, 'spooled lead not stored');
      reported.add(entry.id);
    }
  }

  for (let start = 0; start < spooled.length && !stopping.aborted; start += batchSize) {
    const entries = spooled.slice(start, start + batchSize);
    const reads = entries.map(spool.read);
    // Read the whole batch first, so that leads reach the store in order and a correction follows its original.
    await Promise.allSettled(reads);
    const moves = await Promise.allSettled(entries.map((entry, index) => move(entry, reads[index])));
    if (moves.some(({ status }) => status === 'rejected')) return;
  }
}
