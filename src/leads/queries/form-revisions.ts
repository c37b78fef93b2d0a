import type { Form } from '../../forms/form';
import type { Db } from '../../store/schema';

/** A revision never changes and is never removed. It holds nothing about a visitor. */
export async function saveFormRevisions(db: Db, forms: (Form | undefined)[]): Promise<void> {
  const byId = new Map(forms.flatMap((form) => (form?.revision ? [[form.revision, form]] : [])));
  if (byId.size === 0) return;
  await db
    .insertInto('form_revisions')
    // In one order, so that two instances cannot wait for each other.
    .values([...byId.keys()].sort().map((id) => ({ id, body: JSON.stringify(byId.get(id)) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function readFormRevisions(db: Db, ids: (string | null | undefined)[]): Promise<Map<string, Form>> {
  const wanted = [...new Set(ids.flatMap((id) => id ?? []))];
  if (wanted.length === 0) return new Map();
  const rows = await db.selectFrom('form_revisions').selectAll().where('id', 'in', wanted).execute();
  return new Map(rows.map(({ id, body }) => [id, JSON.parse(body)]));
}
