import { slicesOf } from '../../lib/slices';
import type { Db } from '../../store/schema';
import type { ReportLine } from '../importer';
import { linesPerPage, type Outcome, outcomes } from '../outcomes';

/** Stores the lines after the first `saved`. A row holds a page of them, so a long list is quick to write and delete. */
export async function saveLines(db: Db, id: string, outcome: Outcome, lines: ReportLine[], saved: number) {
  const first = Math.floor(saved / linesPerPage);
  const rows = [...slicesOf(lines.slice(first * linesPerPage), linesPerPage)].map((page, index) => ({
    import_id: id,
    outcome,
    page: first + index + 1,
    lines: JSON.stringify(page),
  }));
  for (const slice of slicesOf(rows, 100)) {
    await db
      .insertInto('import_lines')
      .values(slice)
      .onConflict((conflict) =>
        conflict.columns(['import_id', 'outcome', 'page']).doUpdateSet((row) => ({ lines: row.ref('excluded.lines') })),
      )
      .execute();
  }
}

export const removeLines = (db: Db, id: string) => db.deleteFrom('import_lines').where('import_id', '=', id).execute();

/** Pages are counted from 1. */
export async function readLines(db: Db, id: string, outcome: Outcome, page: number, pages = 1): Promise<ReportLine[]> {
  const rows = await db
    .selectFrom('import_lines')
    .select('lines')
    .where('import_id', '=', id)
    .where('outcome', '=', outcome)
    .where('page', '>=', page)
    .orderBy('page')
    .limit(pages)
    .execute();
  return rows.flatMap(({ lines }) => JSON.parse(lines));
}

export async function* eachLine(db: Db, id: string): AsyncGenerator<ReportLine> {
  const pages = 10;
  for (const outcome of outcomes) {
    for (let page = 1; ; page += pages) {
      const lines = await readLines(db, id, outcome, page, pages);
      yield* lines;
      if (lines.length < pages * linesPerPage) break;
    }
  }
}
