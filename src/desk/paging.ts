import { z } from 'zod';
import { shortText } from './inputs';

const pageSize = 25;

export const cursors = z.object({ older: shortText.optional(), newer: shortText.optional() });

/** The schema of one page of rows. `older` and `newer` are the cursors of the neighbouring pages, if there are any. */
export const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ rows: z.array(row), newer: z.string().optional(), older: z.string().optional() });

export type Page<Row> = z.infer<ReturnType<typeof pageOf<z.ZodType<Row>>>>;

type ReadRows<Row> = (paging: { limit: number; oldestFirst: boolean; key?: string[] }) => Promise<Row[]>;

/** Reads the page at a cursor, newest first. A cursor is a row's sort key, so new rows never shift a page. */
export async function pageAt<Row>(
  { older, newer }: z.infer<typeof cursors>,
  keyOf: (row: Row) => string[],
  read: ReadRows<Row>,
): Promise<Page<Row>> {
  const oldestFirst = newer !== undefined;
  const key = (newer ?? older)?.split(' ');
  const found = await read({ limit: pageSize + 1, oldestFirst, key });
  const hasMore = found.length > pageSize;
  // Paging back has reached the newest rows. The first page is read again, so that it is a full page.
  if (oldestFirst && !hasMore) return pageAt({}, keyOf, read);

  const rows = oldestFirst ? found.slice(0, pageSize).reverse() : found.slice(0, pageSize);
  const cursorOf = (row?: Row) => row && keyOf(row).join(' ');
  return { rows, newer: key && cursorOf(rows[0]), older: hasMore ? cursorOf(rows.at(-1)) : undefined };
}
