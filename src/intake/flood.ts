import { countLeads } from '../leads/queries/count';
import { countByForm } from '../leads/queries/spam';
import type { Lead } from '../store/records';
import { type Db, dayMs } from '../store/schema';

const hourMs = dayMs / 24;
const burstMs = 10_000;

/**
 * The most leads that one form may take on a quiet site. The first limit counts held leads too, so a fast flood is held
 * for as long as it lasts. The others count only leads that were let through, and so ration a slow flood.
 */
const limits = [
  { withinMs: burstMs, leads: 50, heldToo: true },
  { withinMs: 60_000, leads: 100, heldToo: false },
  { withinMs: hourMs, leads: 400, heldToo: false },
];
/** All forms together may let through this many times one form's limit, so that one flooded form blocks no other. */
const formsAtOnce = 3;
/** What counts as a quiet site. With more usual traffic, or a higher cap, the limits grow in proportion. */
const quiet = { leadsPerHour: 20, capPerAddress: 30 };

export function createFloodDetector(capPerAddress: number) {
  let usual: { at: number; perHour: number } | undefined;

  async function scaleAt(trx: Db, at: number): Promise<number> {
    if (!usual || Math.abs(at - usual.at) > hourMs) {
      const week = { since: iso(at - 7 * dayMs - hourMs), before: iso(at - hourMs), held: false };
      usual = { at, perHour: (await countLeads(trx, week)) / (7 * 24) };
    }
    return Math.max(1, usual.perHour / quiet.leadsPerHour, capPerAddress / quiet.capPerAddress);
  }

  async function talliesAt(trx: Db, at: number) {
    const scale = await scaleAt(trx, at);
    const tallies = [];
    for (const { withinMs, leads, heldToo } of limits) {
      const limit = Math.ceil(leads * scale);
      const span = { since: iso(at - withinMs), before: iso(at + burstMs) };
      tallies.push({ limit, heldToo, byForm: await countByForm(trx, span, heldToo, limit * 20) });
    }
    return { at, tallies };
  }

  /** For one batch: counts each lead in turn, and says whether it is part of a flood. */
  return (trx: Db) => {
    let counted: Awaited<ReturnType<typeof talliesAt>> | undefined;

    return async ({ form, receivedAt }: Lead, heldAnyway: boolean): Promise<boolean> => {
      // Leads that waited out an outage are stored together, but are judged by when they came.
      const at = Date.parse(receivedAt);
      if (!counted || Math.abs(at - counted.at) > burstMs) counted = await talliesAt(trx, at);

      const flood = counted.tallies.some(
        ({ limit, heldToo, byForm }) =>
          (byForm.get(form) ?? 0) >= limit || (!heldToo && sum(byForm.values()) >= limit * formsAtOnce),
      );
      for (const { heldToo, byForm } of counted.tallies) {
        if (heldToo || !(flood || heldAnyway)) byForm.set(form, (byForm.get(form) ?? 0) + 1);
      }
      return flood;
    };
  };
}

const iso = (ms: number) => new Date(ms).toISOString();
const sum = (counts: Iterable<number>) => [...counts].reduce((total, count) => total + count, 0);
