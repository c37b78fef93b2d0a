import { dayMs } from '../store/schema';
import type { LeadFacts } from './queries/lead-facts';

const minuteMs = 60_000;
const hourMs = 60 * minuteMs;

export interface AnswerTimes {
  answered: number;
  waiting: number;
  /** Of the answered leads. This and the shares are null while there is nothing to judge. */
  medianMinutes: number | null;
  /** From 0 to 1. */
  withinHour: number | null;
  withinDay: number | null;
}

/** How long a lead waited for its answer, or has waited so far. */
export interface Wait {
  ms: number;
  isOver: boolean;
  owner: string | null;
}

/** Undefined for a lead that got its outcome before answers were timed. */
export function waitOf({ received_at, answered_at, waiting, owner_id }: LeadFacts, now: number): Wait | undefined {
  if (!answered_at && !waiting) return;
  const ms = Math.max(0, (answered_at ? Date.parse(answered_at) : now) - Date.parse(received_at));
  return { ms, isOver: Boolean(answered_at), owner: owner_id };
}

/** A lead that can still be answered in time is neither a hit nor a miss. */
function shareWithin(waits: Wait[], limitMs: number): number | null {
  let [hits, misses] = [0, 0];
  for (const { ms, isOver } of waits) {
    if (ms > limitMs) misses++;
    else if (isOver) hits++;
  }
  return hits + misses ? hits / (hits + misses) : null;
}

function medianOf(values: number[]): number | null {
  const sorted = new Float64Array(values).sort();
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return lower === undefined || upper === undefined ? null : (lower + upper) / 2;
}

export function answerTimesOf(waits: Wait[]): AnswerTimes {
  const times = waits.filter(({ isOver }) => isOver).map(({ ms }) => ms);
  const median = medianOf(times);
  return {
    answered: times.length,
    waiting: waits.length - times.length,
    medianMinutes: median === null ? null : Math.round(median / minuteMs),
    withinHour: shareWithin(waits, hourMs),
    withinDay: shareWithin(waits, dayMs),
  };
}

/** `key` is the owner's id. It and the name are empty for the leads that nobody owns. */
export type OwnerTimes = AnswerTimes & { key: string; name: string };

/**
 * Someone who leaves Sales gives up their stored leads. Their purged ones must go the same way, so a lead whose owner
 * is not among `owners` is nobody's.
 */
export function answerTimesByOwner(waits: Wait[], owners: { id: string; name: string }[]): OwnerTimes[] {
  const nobody = { key: '', name: '', own: [] as Wait[] };
  const byName = owners.toSorted((one, other) => one.name.localeCompare(other.name));
  const rows = new Map<string | null, typeof nobody>(byName.map(({ id, name }) => [id, { key: id, name, own: [] }]));
  for (const wait of waits) (rows.get(wait.owner) ?? nobody).own.push(wait);
  return [...rows.values(), nobody].flatMap(({ own, ...who }) => (own.length ? { ...who, ...answerTimesOf(own) } : []));
}
