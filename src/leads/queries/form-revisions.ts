import type { Form } from '../../forms/form';
import type { Db } from '../../store/schema';

/** Saves any new revisions. A revision is immutable, is never deleted and contains no visitor data. */
export async function saveFormRevisions(db: Db, forms: (Form | undefined)[]): Promise<void> {
  const byId = new Map(forms.flatMap((form) => (form?.revision ? [[form.revision, form]] : [])));
  if (byId.size === 0) return;
  await db
    .insertInto('form_revisions')
    // Rows are inserted in sorted order, so that two instances cannot deadlock.
    .values([...byId.keys()].sort().map((id) => ({ id, body: JSON.stringify(byId.get(id)) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function readFormRevisions(db: Db, ids: (string | null | undefined)[]): Promise<Map<string, Form>> {
  const uniqueIds = [...new Set(ids.flatMap((id) => id ?? []))];
  if (uniqueIds.length === 0) return new Map();
  const rows = await db.selectFrom('form_revisions').selectAll().where('id', 'in', uniqueIds).execute();
  return new Map(rows.map(({ id, body }) => [id, JSON.parse(body)]));
}
