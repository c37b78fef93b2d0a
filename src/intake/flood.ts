import { countLeads } from '../leads/queries/count';
import { countByForm } from '../leads/queries/spam';
import type { Lead } from '../store/records';
import { type Db, dayMs } from '../store/schema';

const hourMs = dayMs / 24;
const burstMs = 10_000;

/**
 * The most leads that one form may accept on a quiet site. The first limit counts held leads too, so a fast flood stays
 * held for as long as it lasts. The other limits count only accepted leads, so they throttle a slow flood.
 */
const limits = [
  { withinMs: burstMs, leads: 50, includeHeld: true },
  { withinMs: 60_000, leads: 100, includeHeld: false },
  { withinMs: hourMs, leads: 400, includeHeld: false },
];
/** The limit for all forms together is this many times one form's, so that one flooded form cannot block the others. */
const allFormsFactor = 3;
/** The traffic that `limits` is sized for. The limits scale up with higher usual traffic or a higher rate limit. */
const baseline = { leadsPerHour: 20, capPerAddress: 30 };

export function createFloodDetector(capPerAddress: number) {
  let usual: { at: number; perHour: number } | undefined;

  async function scaleAt(trx: Db, at: number): Promise<number> {
    if (!usual || Math.abs(at - usual.at) > hourMs) {
      const week = { since: iso(at - 7 * dayMs - hourMs), before: iso(at - hourMs), held: false };
      usual = { at, perHour: (await countLeads(trx, week)) / (7 * 24) };
    }
    return Math.max(1, usual.perHour / baseline.leadsPerHour, capPerAddress / baseline.capPerAddress);
  }

  async function countsAt(trx: Db, at: number) {
    const scale = await scaleAt(trx, at);
    const windows = [];
    for (const { withinMs, leads, includeHeld } of limits) {
      const limit = Math.ceil(leads * scale);
      const span = { since: iso(at - withinMs), before: iso(at + burstMs) };
      windows.push({ limit, includeHeld, byForm: await countByForm(trx, span, includeHeld, limit * 20) });
    }
    return { at, windows };
  }

  /** Returns a check for one batch of leads, which counts each lead and says whether it is part of a flood. */
  return (trx: Db) => {
    let counts: Awaited<ReturnType<typeof countsAt>> | undefined;

    return async ({ form, receivedAt }: Lead, alreadyHeld: boolean): Promise<boolean> => {
      // Leads that were spooled during an outage are stored together, so each is counted at its arrival time.
      const at = Date.parse(receivedAt);
      if (!counts || Math.abs(at - counts.at) > burstMs) counts = await countsAt(trx, at);

      const flood = counts.windows.some(
        ({ limit, includeHeld, byForm }) =>
          (byForm.get(form) ?? 0) >= limit || (!includeHeld && sum(byForm.values()) >= limit * allFormsFactor),
      );
      for (const { includeHeld, byForm } of counts.windows) {
        if (includeHeld || !(flood || alreadyHeld)) byForm.set(form, (byForm.get(form) ?? 0) + 1);
      }
      return flood;
    };
  };
}

const iso = (ms: number) => new Date(ms).toISOString();
const sum = (counts: Iterable<number>) => [...counts].reduce((total, count) => total + count, 0);
