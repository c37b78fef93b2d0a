import { campaignKey } from '../leads/campaign-keys';
import { addDays, daysBetween, daysIn, startOfDay } from '../lib/time-zones';
import type { LeadKind } from '../store/records';
import type { Db } from '../store/schema';
import { listLinks } from './queries/campaign-links';
import { type Count, eachCount } from './queries/totals';

export interface Tally {
  key: string;
  views: number;
  leads: number;
  /** Leads that are qualified or won. */
  qualified: number;
  won: number;
}

/** The report's breakdowns, each with the property of `Count` that it groups by. */
const divisions = { days: 'day', campaigns: 'campaign', sources: 'source', pages: 'path' } as const;
export type Division = keyof typeof divisions;
export const divisionNames = Object.keys(divisions) as Division[];

/** `days` lists every day of the period, oldest first. The other breakdowns are sorted by leads, most first. */
export interface Overview extends Record<Division, Tally[]> {
  /** How many of the leads are registrations. */
  registrations: number;
  /** How many leads are marked as spam. No tally includes them. */
  spam: number;
}

export interface OverviewScope {
  from: string;
  to: string;
  zone: string;
  kind?: LeadKind;
  campaign?: string;
}

const emptyTally = (key: string): Tally => ({ key, views: 0, leads: 0, qualified: 0, won: 0 });

function add(tallies: Map<string, Tally>, key: string, { views = 0, leads = 0, outcome }: Count): void {
  const tally = tallies.get(key) ?? emptyTally(key);
  tally.views += views;
  tally.leads += leads;
  if (outcome === 'qualified' || outcome === 'won') tally.qualified += leads;
  if (outcome === 'won') tally.won += leads;
  tallies.set(key, tally);
}

/** `zone` must be the company's time zone, because views are stored only by their date in that zone. */
export async function overviewOf(db: Db, { from, to, zone, kind, campaign }: OverviewScope): Promise<Overview> {
  const period = { from, to, since: startOfDay(from, zone), before: startOfDay(addDays(to, 1), zone) };
  const campaignFilter = campaign && campaignKey(campaign);
  const tallies = { days: new Map(), campaigns: new Map(), sources: new Map(), pages: new Map() };
  const otherCounts = { registrations: 0, spam: 0 };

  for await (const counts of eachCount(db, period, daysIn(zone))) {
    for (const count of counts) {
      if ((campaignFilter && count.campaign !== campaignFilter) || (kind && count.kind && count.kind !== kind))
        continue;
      if (count.outcome === 'spam') {
        otherCounts.spam += count.leads ?? 0;
        continue;
      }
      if (count.kind === 'registration') otherCounts.registrations += count.leads ?? 0;
      for (const name of divisionNames) add(tallies[name], count[divisions[name]], count);
    }
  }

  const links = await listLinks(db);
  const dates = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));
  return {
    days: dates.map((day) => tallies.days.get(day) ?? emptyTally(day)),
    campaigns: ranked(tallies.campaigns, new Set(links.map((link) => link.campaign))),
    sources: ranked(tallies.sources, new Set(links.map((link) => link.source))),
    pages: ranked(tallies.pages, new Set()),
    ...otherCounts,
  };
}

/** Sorts by leads. Ties favour names from the team's own links, so that junk names cannot push those off the screen. */
const ranked = (tallies: Map<string, Tally>, teamNames: Set<string>) =>
  [...tallies.values()].sort(
    (one, other) =>
      other.leads - one.leads ||
      Number(teamNames.has(other.key)) - Number(teamNames.has(one.key)) ||
      other.views - one.views ||
      (one.key < other.key ? -1 : 1),
  );
