import { hostIn } from '../../content/kinds/redirects';
import { counted } from '../../lib/wording';
import type { Importer } from '../importer';
import { addRedirects, type ImportedRedirect } from './add';
import { asSheet } from './plugin-json';
import { readSheetRow } from './read-row';
import { type RedirectOptions, readRedirectSheet } from './sheet';

/** Publishes the redirects of a sheet, such as the export of Redirection, Rank Math or Yoast. */
export const importRedirects: Importer<RedirectOptions> = async (run) => {
  const sheet = await readRedirectSheet({ ...run, source: await asSheet(run.source) });
  for (const { heading } of sheet.unused)
    run.report({
      outcome: 'advice',
      where: `Column “${heading}”`,
      what: 'Not used, so it has no effect on any redirect.',
    });

  const rows: ImportedRedirect[] = [];
  const advised = new Set<string>();
  for (const line of sheet.rows) {
    const [where, reading, { from, to }] = [`Row ${line.row}`, readSheetRow(sheet, line), line.values];
    if ('why' in reading) {
      run.report({
        outcome: 'left out',
        where,
        what: `${[from, to].filter(Boolean).join(' to ') || 'This row'}: ${reading.why}.`,
      });
      continue;
    }
    rows.push({ ...reading.row, where, change: reading.wasPattern ? `made from the pattern “${from}”` : undefined });
    const advice = reading.unknown.map((quote) => `“${quote}” is not understood, and has no effect on any row.`);
    const host = hostIn(reading.row.from);
    if (host) advice.push(`Every row for ${host} matches by its path alone, under any name that leads to this site.`);
    for (const what of advice.filter((each) => !advised.has(each))) {
      advised.add(what);
      run.report({ outcome: 'advice', where, what });
    }
  }

  run.progress('Checking the redirects', 0, rows.length);
  const counts = await addRedirects(run, rows, { publish: true });
  run.progress('Checking the redirects', rows.length, rows.length);
  const leftOut = counts['left out'] + sheet.rows.length - rows.length;
  return [
    counted(counts.added, 'new redirect'),
    ...(counts['already here'] ? [`${counts['already here']} already here`] : []),
    ...(leftOut ? [`${leftOut} left out`] : []),
  ];
};
