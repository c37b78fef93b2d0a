import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { progressLine } from '../cli/progress';
import { printable } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { personOf } from '../documents/editor';
import { publishedSnapshot } from '../publishing/published-settings';
import { commandLine } from '../team/queries/audit';
import { type ImporterName, importers } from './importers';
import { inTurn } from './in-turn';
import { emptyReport, linesOf, reportAsCsv } from './report';
import { columnsText, isShortened, listText } from './report-text';
import { type ImportJob, runImport } from './run-import';

type Request = Pick<ImportJob, 'source' | 'extra' | 'dryRun' | 'options'>;

const print = (paragraph: string) => console.log(`${printable(paragraph)}\n`);

export async function importAtTerminal(name: ImporterName, reportPath: string | undefined, request: Request) {
  const inputs = [request.source, request.extra].map((given) => given && 'at' in given && resolve(given.at));
  if (reportPath && inputs.includes(resolve(reportPath))) throw new Error('--report would overwrite what is imported.');
  // Opened first, so that a wrong path is found before anything is imported.
  const reportFile = reportPath ? await open(reportPath, 'w') : undefined;

  await withStore(async (store, settings) => {
    const report = emptyReport();
    const progress = progressLine();
    report.onProgress = ({ label, done, total }) => progress.show(`${label}: ${done}${total ? ` of ${total}` : ''}`);
    const job = { ...request, store, settings, person: personOf(commandLine, ['admin']) };
    const run = () => runImport(importers[name], job, report);
    try {
      await (request.dryRun ? run() : inTurn(name, job, report, run));
    } finally {
      progress.end();
      if (report.columns) print(columnsText(report.columns));
      listText(report).forEach(print);
      if (reportFile) await pipeline(reportAsCsv(linesOf(report)), reportFile.createWriteStream());
    }

    if (reportPath) print(`The whole list is in ${reportPath}.`);
    else if (isShortened(report)) print('This list is shortened. --report FILE.csv writes all of it.');
    const counts = printable(report.counts?.join(', ') || 'nothing');
    console.log(request.dryRun ? `Dry run, so nothing was stored: ${counts}.` : `Finished: ${counts}.`);
    // Renders whatever was published, so that a server shows it at once. Failing that, the server renders it itself.
    if (!request.dryRun) await publishedSnapshot(store, settings).catch(() => {});
  });
}
