import { Readable } from 'node:stream';
import { inChunks } from '../lib/chunks';
import { asCsv } from '../lib/csv';
import { asXlsx } from '../lib/xlsx-table';
import { divisionNames, type Overview } from './overview';

const headings = ['by', 'name', 'views', 'leads', 'qualified', 'won'];

/** Exports all breakdowns as one table. The first column names the breakdown, so a spreadsheet can filter on it. */
export function exportOverview(overview: Overview, format: 'csv' | 'xlsx'): Readable {
  async function* rows() {
    for (const division of divisionNames.toSorted()) {
      for (const { key, views, leads, qualified, won } of overview[division]) {
        yield [division.slice(0, -1), key || '(none)', views, leads, qualified, won];
      }
    }
  }
  return format === 'xlsx' ? asXlsx('Report', headings, rows()) : Readable.from(inChunks(asCsv(headings, rows())));
}
