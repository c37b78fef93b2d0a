import { Readable } from 'node:stream';
import { inChunks } from '../lib/chunks';
import { asCsv } from '../lib/csv';
import { asJson } from '../lib/json-export';
import { asXlsx } from '../lib/xlsx-table';
import type { Db } from '../store/schema';
import { leadTable } from './export-columns';
import { toExportJson } from './export-json';
import type { SiteLabels } from './labels';
import type { LeadFilter } from './queries/filter';
import { eachInboxLead, eachLead, fieldNamesOf } from './queries/read';

export const exportFormats = ['json', 'csv', 'xlsx'] as const;
export type ExportFormat = (typeof exportFormats)[number];

interface ExportOptions {
  /** Used only for XLSX, which people read, to show each choice's label instead of its stored value. */
  labels?: SiteLabels;
  /** The time zone of a spreadsheet's times, UTC by default. JSON is always in UTC. */
  zone?: string;
  /** Adds columns to a spreadsheet for each lead's owner, its outcome and who answered it. */
  withWork?: boolean;
  onProgress?(done: number): void;
}

/** Streams the matching leads as a file, oldest first, in constant memory. */
export function exportLeads(db: Db, filter: LeadFilter, format: ExportFormat, options: ExportOptions = {}): Readable {
  const { labels, zone, withWork = false, onProgress } = options;
  async function* withProgress<Lead, Row>(leads: AsyncIterable<Lead>, rowOf: (lead: Lead) => Row) {
    let done = 0;
    for await (const lead of leads) {
      yield rowOf(lead);
      onProgress?.(++done);
    }
  }
  if (format === 'json') return Readable.from(inChunks(asJson(withProgress(eachLead(db, filter), toExportJson))));

  async function* spreadsheet() {
    const { headings, cellsOf } = leadTable({
      storedFields: await fieldNamesOf(db, filter),
      labels: format === 'xlsx' ? labels : undefined,
      withWork,
    });
    const rows = withProgress(eachInboxLead(db, filter), cellsOf);
    yield* format === 'xlsx' ? asXlsx('Leads', headings, rows, zone) : inChunks(asCsv(headings, rows, zone));
  }
  return Readable.from(spreadsheet(), { objectMode: false });
}
