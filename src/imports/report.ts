import { asCsv } from '../lib/csv';
import type { Columns, ReportLine } from './importer';
import { type Outcome, outcomeLabels, outcomes } from './outcomes';

export interface Progress {
  label: string;
  done: number;
  total?: number;
}

/** All that an import has said so far. It outlives a failure, so that the list of what was done is not lost. */
export interface Report {
  lines: Record<Outcome, ReportLine[]>;
  progress?: Progress;
  onProgress?(progress: Progress): void;
  columns?: Columns;
  /** Set once the import has reached its end. */
  counts?: string[];
}

export const emptyReport = (): Report => ({
  lines: Object.fromEntries(outcomes.map((outcome) => [outcome, [] as ReportLine[]])) as Report['lines'],
});

export const linesOf = ({ lines }: Report) => outcomes.flatMap((outcome) => lines[outcome]);

export function reportAsCsv(lines: Iterable<ReportLine> | AsyncIterable<ReportLine>) {
  async function* rows() {
    for await (const { outcome, where, what, file } of lines) yield [outcomeLabels[outcome], where, what, file];
  }
  return asCsv(['Outcome', 'Where', 'What', 'Document'], rows());
}
