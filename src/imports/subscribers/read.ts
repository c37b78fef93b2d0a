import { type Files, ImportRefused, type ImportRun, type ReportLine } from '../importer';
import type { ColumnChoices } from '../sheets/columns';
import type { DateOrder } from '../sheets/dates';
import { readSheet } from '../sheets/read-sheet';
import { sheetPaths } from '../sheets/sheet-files';
import { type Entry, entriesIn, type Reading } from './entries';
import { baseName, meanings, standingOfFile } from './meanings';

type Run = ImportRun<{ allLeft?: boolean; columns?: ColumnChoices; dateOrder?: DateOrder }>;

const isSubscribed = (path: string) => standingOfFile(path) === 'subscribed';

/** One sheet, or the files of one Mailchimp audience with its subscribers first. */
function sheetsIn(files: Files): string[] {
  const paths = sheetPaths(files);
  if (paths.length === 1) return paths;
  const known = paths.filter(standingOfFile);
  const folders = new Set(known.map((path) => path.slice(0, -baseName(path).length)));
  // A sheet that we cannot place may be the very one that lists who left, so it is not passed over.
  if (folders.size !== 1 || known.length < paths.length)
    throw new ImportRefused(
      `${files.name} holds several sheets, and is not the export of one Mailchimp audience. Import one sheet at a time.`,
    );
  return known.sort((one, other) => Number(isSubscribed(other)) - Number(isSubscribed(one)));
}

/** Reads every sheet of the run. The columns that are shown and corrected are those of the first. */
export async function readEntries(run: Run, reading: Pick<Reading, 'list' | 'lists' | 'leaveOut'>): Promise<Entry[]> {
  const { source, extra, options, timeZone } = run;
  const sheets = [
    ...sheetsIn(source).map((path) => ({ files: source, path, allLeft: Boolean(options.allLeft) })),
    ...(extra ? sheetsIn(extra).map((path) => ({ files: extra, path, allLeft: true })) : []),
  ];
  const mistaken = sheets.find(({ path, allLeft }) => allLeft && isSubscribed(path));
  if (mistaken) throw new ImportRefused(`${mistaken.path} lists subscribers, but was given as those who left.`);

  let entries: Entry[] = [];
  let wanted = meanings;
  for (const [index, { files, path, allLeft }] of sheets.entries()) {
    run.progress('Reading the sheets', index, sheets.length);
    const place = (where: string) => (sheets.length > 1 ? `${where} of ${baseName(path)}` : where);
    const report = (line: ReportLine) => run.report({ ...line, where: place(line.where) });
    const shown = index === 0 ? { options, showColumns: run.showColumns } : { options: {}, showColumns() {} };
    const sheet = await readSheet({ ...shown, source: files, report }, wanted, path);
    // The other sheets may have the same headings in other places.
    wanted = wanted.map((meaning) => {
      const heading = sheet.headings[sheet.columns[meaning.key] ?? -1];
      const isChosen = index === 0 && heading && options.columns?.[meaning.key] !== undefined;
      return isChosen && !/^Column \d+$/.test(heading)
        ? { ...meaning, headings: [heading, ...meaning.headings] }
        : meaning;
    });

    const unused = sheet.unused.map(({ heading }) => heading).join(', ');
    if (unused) report({ outcome: 'left out', where: 'Columns', what: `Not kept: ${unused}.` });
    const where = (row: number) => place(`Row ${row}`);
    entries = entries.concat(
      entriesIn(sheet, { ...reading, path, allLeft, timeZone, dateOrder: options.dateOrder, where }),
    );
  }
  return entries;
}
