import { rightsOf } from '../desk/roles';
import { campaignKey } from '../leads/campaign-keys';
import { addDays, daysBetween, startOfDay } from '../lib/time-zones';
import type { LeadKind } from '../store/records';
import type { Db } from '../store/schema';
import { listUsers } from '../team/queries/users';
import {
  type AnswerTimes,
  answerTimesByOwner,
  answerTimesOf,
  type OwnerTimes,
  type Wait,
  waitOf,
} from './answer-times';
import { type FormCounts, type FormTally, formTallies } from './form-tallies';
import { listLinks } from './queries/campaign-links';
import { countingStart, eachOpenTotal } from './queries/form-opens';
import { type Count, eachCount } from './queries/totals';
import { groupOf } from './source-groups';
import { add, emptyTally, inGroups, ranked, type SourceGroup, type Tally } from './tallies';

/** `days` lists every day of the period, oldest first. The other breakdowns are sorted by leads, most first. */
export interface Overview {
  days: Tally[];
  campaigns: Tally[];
  sources: Tally[];
  sourceGroups: SourceGroup[];
  pages: Tally[];
  /** Here `views` are the visits that began on the page. */
  landingPages: Tally[];
  forms: FormTally[];
  /** When visits and opens were first counted, if they have been. */
  countedSince: string | null;
  /** How many of the leads came before then. */
  leadsBeforeCounting: number;
  answers: AnswerTimes;
  owners?: OwnerTimes[];
  /** How many of the leads are registrations. */
  registrations: number;
  /** How many leads are marked as spam. No tally includes them. */
  spam: number;
}

export interface OverviewScope {
  from: string;
  to: string;
  /** This must be the company's time zone, because views are stored only by their date in that zone. */
  zone: string;
  kind?: LeadKind;
  campaign?: string;
  withOwners?: boolean;
}

/** The running totals of a report. */
function createTotals(countedSince: string | null) {
  const now = Date.now();
  const tallies = () => new Map<string, Tally>();
  const totals = {
    days: tallies(),
    campaigns: tallies(),
    sources: tallies(),
    pages: tallies(),
    landingPages: tallies(),
    forms: new Map<string, FormCounts>(),
    waits: [] as Wait[],
    registrations: 0,
    spam: 0,
  };

  function countsOf(form: string): FormCounts {
    const counts = totals.forms.get(form) ?? { opens: 0, sent: 0, sentEarlier: 0 };
    totals.forms.set(form, counts);
    return counts;
  }

  function addLeads({ kind, leads = 0, lead }: Count): void {
    if (kind === 'registration') totals.registrations += leads;
    const form = countsOf(lead?.form ?? '');
    form.sent += leads;
    if (!lead || !countedSince || lead.received_at < countedSince) form.sentEarlier += leads;
    const wait = lead && kind === 'lead' && waitOf(lead, now);
    if (wait) totals.waits.push(wait);
  }

  function addCount(count: Count): void {
    const { day, campaign, source, path, views, visits, leads = 0, lead } = count;
    if (count.outcome === 'spam') {
      totals.spam += leads;
      return;
    }
    add(totals.days, day, count, views);
    add(totals.campaigns, campaign, count, views);
    add(totals.sources, source, count, views);
    add(totals.pages, path, count, views);
    add(totals.landingPages, leads ? (lead?.landing_page ?? '') : path, count, visits);
    if (leads) addLeads(count);
  }

  return { totals, addCount, countsOf };
}

const salesOwners = async (db: Db) =>
  (await listUsers(db)).filter(({ roles }) => rightsOf(roles).works.includes('lead'));

export async function overviewOf(db: Db, scope: OverviewScope): Promise<Overview> {
  const { from, to, zone } = scope;
  const period = { from, to, zone, since: startOfDay(from, zone), before: startOfDay(addDays(to, 1), zone) };
  const campaign = scope.campaign && campaignKey(scope.campaign);
  const isOfKind = ({ kind }: { kind?: LeadKind }) => !scope.kind || !kind || kind === scope.kind;
  const countedSince = await countingStart(db);
  const { totals, addCount, countsOf } = createTotals(countedSince);

  for await (const counts of eachCount(db, period)) {
    for (const count of counts) if (isOfKind(count) && (!campaign || count.campaign === campaign)) addCount(count);
  }
  // Opens are not kept by campaign.
  const hasOpens = !campaign && countedSince !== null && countedSince < period.before;
  for await (const page of hasOpens ? eachOpenTotal(db, from, to) : []) {
    for (const { form, opens } of page.filter(isOfKind)) countsOf(form).opens += opens;
  }

  const links = await listLinks(db);
  const [linkedCampaigns, linkedSources] = [links.map((link) => link.campaign), links.map((link) => link.source)];
  const linkedGroups = linkedSources.map((source) => groupOf(source) ?? source);
  const dates = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));
  const sources = ranked(totals.sources, linkedSources);
  return {
    days: dates.map((day) => totals.days.get(day) ?? emptyTally(day)),
    campaigns: ranked(totals.campaigns, linkedCampaigns),
    sources,
    sourceGroups: ranked(inGroups(sources), linkedGroups),
    pages: ranked(totals.pages),
    landingPages: ranked(totals.landingPages),
    forms: formTallies(totals.forms, hasOpens),
    countedSince,
    leadsBeforeCounting: [...totals.forms.values()].reduce((sum, form) => sum + form.sentEarlier, 0),
    answers: answerTimesOf(totals.waits),
    owners: scope.withOwners ? answerTimesByOwner(totals.waits, await salesOwners(db)) : undefined,
    registrations: totals.registrations,
    spam: totals.spam,
  };
}
