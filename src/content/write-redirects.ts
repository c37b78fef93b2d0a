import { stringify } from 'csv-stringify/sync';
import type { RedirectRow } from './kinds/redirects';

// This is apart from kinds/redirects.ts so that only the redirects screen downloads the CSV writer.

/** The text of `redirects.csv` for these rows. */
export const writeRedirectTable = (rows: RedirectRow[]) => stringify(rows, { header: true, columns: ['from', 'to'] });
