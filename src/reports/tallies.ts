import type { Count } from './queries/totals';
import { groupOf } from './source-groups';

export interface Tally {
  key: string;
  views: number;
  leads: number;
  /** Leads that are qualified or won. */
  qualified: number;
  won: number;
}

/** A group of sources with its members, or a source that is in no group and so has none. */
export interface SourceGroup extends Tally {
  sources: Tally[];
}

export const emptyTally = (key: string): Tally => ({ key, views: 0, leads: 0, qualified: 0, won: 0 });

export function add(tallies: Map<string, Tally>, key: string, { leads = 0, outcome }: Count, views = 0): void {
  if (!views && !leads) return;
  const tally = tallies.get(key) ?? emptyTally(key);
  tally.views += views;
  tally.leads += leads;
  if (outcome === 'qualified' || outcome === 'won') tally.qualified += leads;
  if (outcome === 'won') tally.won += leads;
  tallies.set(key, tally);
}

/** Sorts by leads. Ties favour names from the team's own links, so that junk names cannot push those off the screen. */
export const ranked = <Row extends Tally>(tallies: Map<string, Row>, teamNames: string[] = []) => {
  const favoured = new Set(teamNames);
  return [...tallies.values()].sort(
    (one, other) =>
      other.leads - one.leads ||
      Number(favoured.has(other.key)) - Number(favoured.has(one.key)) ||
      other.views - one.views ||
      (one.key < other.key ? -1 : 1),
  );
};

export function inGroups(sources: Tally[]): Map<string, SourceGroup> {
  const groups = new Map<string, SourceGroup>();
  for (const source of sources) {
    const key = groupOf(source.key) ?? source.key;
    const group = groups.get(key) ?? { ...emptyTally(key), sources: [] };
    for (const measure of ['views', 'leads', 'qualified', 'won'] as const) group[measure] += source[measure];
    if (key !== source.key) group.sources.push(source);
    groups.set(key, group);
  }
  return groups;
}
