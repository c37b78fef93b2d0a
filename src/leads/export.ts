import { Readable } from 'node:stream';
import { inChunks } from '../lib/chunks';
import { asCsv } from '../lib/csv';
import { asJson } from '../lib/json-export';
import { asXlsx } from '../lib/xlsx-table';
import type { Db } from '../store/schema';
import { leadTable } from './export-columns';
import { exported } from './export-json';
import type { SiteLabels } from './labels';
import type { LeadFilter } from './queries/filter';
import { eachInboxLead, eachLead, fieldNamesOf } from './queries/read';

export const exportFormats = ['json', 'csv', 'xlsx'] as const;
export type ExportFormat = (typeof exportFormats)[number];

interface ExportChoices {
  /** XLSX is read by people, so it gives a choice by its text. */
  labels?: SiteLabels;
  /** Of a spreadsheet's times; UTC unless given. JSON is always in UTC. */
  zone?: string;
  /** A spreadsheet also has each lead's owner and outcome. */
  withWork?: boolean;
  onProgress?(done: number): void;
}

/** The matching leads as a file, oldest first. Its memory does not depend on how many there are. */
export function exportLeads(db: Db, filter: LeadFilter, format: ExportFormat, choices: ExportChoices = {}): Readable {
  const { labels, zone, withWork = false, onProgress } = choices;
  async function* reporting<Lead, Row>(leads: AsyncIterable<Lead>, rowOf: (lead: Lead) => Row) {
    let done = 0;
    for await (const lead of leads) {
      yield rowOf(lead);
      onProgress?.(++done);
    }
  }
  if (format === 'json') return Readable.from(inChunks(asJson(reporting(eachLead(db, filter), exported))));

  async function* spreadsheet() {
    const { headings, cellsOf } = leadTable({
      stored: await fieldNamesOf(db, filter),
      labels: format === 'xlsx' ? labels : undefined,
      withWork,
    });
    const rows = reporting(eachInboxLead(db, filter), cellsOf);
    yield* format === 'xlsx' ? asXlsx('Leads', headings, rows, zone) : inChunks(asCsv(headings, rows, zone));
  }
  return Readable.from(spreadsheet(), { objectMode: false });
}
