import type { Logger } from 'pino';
import { isOutage } from '../store/outages';
import type { DuplicateKey, NewLead } from '../store/records';
import type { Spool } from '../store/spool';
import type { Intake } from './intake';

interface Move {
  spool: Spool;
  intake: Intake;
  log: Logger;
  stopping: AbortSignal;
  /** Leads whose failure has been logged. They are tried again each time, in silence. */
  reported: Set<string>;
}

/** Few, because each may bring its resume into memory. */
const atOnce = 8;

/** A lead leaves the spool after it is stored. If a kill comes between the two, the store recognises it next time. */
export async function moveSpooled(waiting: DuplicateKey[], { spool, intake, log, stopping, reported }: Move) {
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

  for (let start = 0; start < waiting.length && !stopping.aborted; start += atOnce) {
    const entries = waiting.slice(start, start + atOnce);
    const reads = entries.map(spool.read);
    // All are read first, so that they reach the store in order, and a correction follows what it corrects.
    await Promise.allSettled(reads);
    const moves = await Promise.allSettled(entries.map((entry, index) => move(entry, reads[index])));
    if (moves.some(({ status }) => status === 'rejected')) return;
  }
}
