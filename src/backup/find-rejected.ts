import { describeFault, type Fault } from '../content/fault';
import type { Update } from './content-rows';

/** The faults that these updates would bring to the site. */
export type Check = (updates: Update[]) => Promise<Fault[]>;

/**
 * Finds the updates that the site cannot take, each with the faults that it would cause. With all the others, the site
 * has no faults. Updates depend on each other, and a check takes seconds, so they are never tried one at a time.
 */
export async function findRejected(updates: Update[], check: Check): Promise<Map<Update, Fault[]>> {
  let accepted: Update[] = [];

  /** Drops updates that have faults of their own, until only faults in other documents remain. */
  async function withoutFaulty(
    group: Update[],
    dropped = new Map<Update, Fault[]>(),
  ): Promise<{ kept: Update[]; faults: Fault[] }> {
    const faults = group.length ? await check([...accepted, ...group]) : [];
    const before = dropped.size;
    for (const update of group) {
      const own = faults.filter(({ file }) => file === update.path);
      if (own.length) dropped.set(update, own);
    }
    const kept = group.filter((update) => !dropped.has(update));
    return dropped.size === before ? { kept, faults } : withoutFaulty(kept, dropped);
  }

  /** Bisects for the update that brings a fault into another document, as by removing a page that it links to. */
  async function causeOf(fault: Fault, group: Update[]): Promise<Update | undefined> {
    const isAmong = (faults: Fault[]) => faults.some((other) => describeFault(other) === describeFault(fault));
    let [without, withFault] = [0, group.length];
    while (withFault - without > 1) {
      const middle = (without + withFault) >> 1;
      const { faults } = await withoutFaulty(group.slice(0, middle));
      if (isAmong(faults)) withFault = middle;
      else without = middle;
    }
    // The suspect may be harmless, and only have let in an earlier update that needs it. Then it moves ahead of that one.
    const suspect = group[without];
    const { kept } = await withoutFaulty(group.slice(0, without));
    if (!suspect || kept.length === without) return suspect;
    const ahead = [...kept, suspect];
    const alone = await withoutFaulty(ahead);
    const isHarmless = alone.kept.length === ahead.length && !isAmong(alone.faults);
    return isHarmless ? causeOf(fault, [...new Set([...ahead, ...group])]) : suspect;
  }

  // One update may have been dropped because of another that was dropped later, so the rejected are tried again.
  for (let group = updates; ; ) {
    const rejected = new Map<Update, Fault[]>();
    for (;;) {
      const { kept, faults } = await withoutFaulty(group, rejected);
      const cause = faults[0] && (await causeOf(faults[0], kept));
      group = kept.filter((update) => update !== cause);
      if (!cause) break;
      rejected.set(cause, faults.slice(0, 1));
    }
    if (group.length === 0 || rejected.size === 0) return rejected;
    accepted = [...accepted, ...group];
    group = [...rejected.keys()];
  }
}
