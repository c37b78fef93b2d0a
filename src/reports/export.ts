import { Readable } from 'node:stream';
import { inChunks } from '../lib/chunks';
import { asCsv } from '../lib/csv';
import { asXlsx } from '../lib/xlsx-table';
import type { Overview } from './overview';

/** A row fills the columns that apply to it. */
const figures = [
  ...['views', 'leads', 'qualified', 'won'],
  ...['opens', 'sent', 'sentEarlier', 'rate'],
  ...['answered', 'waiting', 'medianMinutes', 'withinHour', 'withinDay'],
];
const headings = ['by', 'name', ...figures];

/** Exports all breakdowns as one table. The first column names the breakdown, so a spreadsheet can filter on it. */
export function exportOverview(overview: Overview, format: 'csv' | 'xlsx'): Readable {
  const breakdowns = {
    campaign: overview.campaigns,
    day: overview.days,
    page: overview.pages,
    source: overview.sources,
    sourceGroup: overview.sourceGroups,
    landingPage: overview.landingPages,
    form: overview.forms,
    answers: [{ key: '(all)', ...overview.answers }],
    owner: overview.owners?.map((owner) => ({ ...owner, key: owner.name })) ?? [],
  };
  const cellOf = (value: unknown) => (typeof value === 'number' ? Number(value.toFixed(4)) : undefined);
  async function* rows() {
    for (const [by, breakdown] of Object.entries(breakdowns)) {
      for (const row of breakdown)
        yield [by, row.key || '(none)', ...figures.map((name) => cellOf(Reflect.get(row, name)))];
    }
  }
  return format === 'xlsx' ? asXlsx('Report', headings, rows()) : Readable.from(inChunks(asCsv(headings, rows())));
}
