import { openInstallation } from '../publishing/publishing';
import { type OpenFiles, openFiles } from './files';
import type { Inputs } from './given';
import { type Importer, ImportRefused, type ImportRun } from './importer';
import type { ImporterEntry } from './importers';
import type { Report } from './report';

export type ImportOptions = Record<string, string | boolean | Record<string, string | number | null> | undefined>;

export type ImportJob = Inputs & Pick<ImportRun<ImportOptions>, 'store' | 'settings' | 'person' | 'dryRun' | 'options'>;

/** Runs an importer in this process, and fills in `report` as it goes. */
export async function runImport(entry: ImporterEntry, job: ImportJob, report: Report): Promise<void> {
  const missing = entry.options.find(({ key, isRequired }) => isRequired && !String(job.options[key] ?? '').trim());
  if (missing) throw new ImportRefused(`"${missing.label}" is empty. ${missing.help}`);

  const { dataDir, timeZone } = job.settings;
  const installation = await openInstallation(dataDir, undefined, job.settings);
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
      },
    });
  } finally {
    source?.close();
    extra?.close();
    await installation.renderer.close();
  }
}
