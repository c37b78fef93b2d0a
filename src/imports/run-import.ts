import { openInstallation } from '../publishing/publishing';
import { type Given, type OpenFiles, openFiles } from './files';
import { type Columns, type Importer, ImportRefused, type ImportRun } from './importer';
import type { ImporterEntry } from './importers';
import type { Report } from './report';

export type ImportOptions = Record<string, string | boolean | Record<string, string | number | null> | undefined>;

export interface ImportJob
  extends Pick<ImportRun<ImportOptions>, 'store' | 'settings' | 'person' | 'dryRun' | 'options'> {
  source: Given;
  extra?: Given;
}

function checkColumnKeys({ columns: chosen }: ImportOptions, { meanings }: Columns): void {
  const keys = meanings.map(({ key }) => key);
  const unknown = Object.keys(chosen ?? {}).find((key) => !keys.includes(key));
  if (unknown) throw new ImportRefused(`This import looks for no "${unknown}". It looks for: ${keys.join(', ')}.`);
}

/** Runs an importer in this process, and fills in `report` as it goes. */
export async function runImport(entry: ImporterEntry, job: ImportJob, report: Report): Promise<void> {
  const { dataDir, timeZone } = job.settings;
  const installation = await openInstallation(dataDir, undefined, timeZone);
  let source: OpenFiles | undefined;
  let extra: OpenFiles | undefined;
  try {
    source = await openFiles(job.source, entry.source);
    extra = job.extra && (await openFiles(job.extra, entry.extra));
    for (const { path, why } of [...source.leftOut, ...(extra?.leftOut ?? [])])
      report.lines['left out'].push({ outcome: 'left out', where: path, what: why });

    const importer = (await entry.load()) as Importer<ImportOptions>;
    report.counts = await importer({
      ...job,
      source,
      extra,
      installation,
      timeZone,
      report: (line) => report.lines[line.outcome].push(line),
      progress(label, done, total) {
        report.progress = { label, done, total };
        report.onProgress?.(report.progress);
      },
      showColumns(columns) {
        report.columns = columns;
        checkColumnKeys(job.options, columns);
      },
    });
  } finally {
    source?.close();
    extra?.close();
    await installation.renderer.close();
  }
}
