import { applyPatch, structuredPatch } from 'diff';
import type { Kysely } from 'kysely';
import { documentPath } from '../../content/document-name';
import { readDraft } from '../../render/document-files';
import { hashOf } from '../../render/file-cache';

type Row = Record<string, string | number | null>;
type Text = { path: string; body: string };

type OldTables = {
  revisions: {
    id: string;
    sequence: number;
    path: string;
    body: string | null;
    shipped_hash: string | null;
    created_at: string;
  };
  renames: { id: string; old_path: string; new_path: string; removal: string | null; created_at: string };
  set_aside: Text & { id: string; saved_at: string };
  drafts: Text & { base: string | null };
  schedules: Text & { base: string | null };
  previews: { path: string };
} & Record<`new_${string}` | 'document_names', Row>;

const asJson = (path: string, body: string) =>
  JSON.stringify(path.startsWith('media/') ? { hash: body } : readDraft(path, body, { tagsAreText: true }));

/** Gives documents their ids by replaying what happened to their names. A store and its backup get the same ids. */
function replayNames() {
  const names = new Map<string, { document: string; is_current: number }>();
  function idAt(file: string, eventId = 'draft') {
    const path = documentPath(file);
    const name = names.get(path);
    if (name?.is_current) return name.document;
    const document = name ? `${path} ${eventId}` : path;
    names.set(path, { document, is_current: 1 });
    return document;
  }
  function rename({ id, old_path, new_path }: OldTables['renames']) {
    const [document, to] = [idAt(old_path, id), documentPath(new_path)];
    const deleted = names.get(to);
    let free = to;
    for (let number = 2; names.has(free); number++) free = to.replace(/(?=\.\w+$)/, `-${number}`);
    if (deleted?.is_current) names.set(free, deleted);
    names.set(documentPath(old_path), { document, is_current: 0 }).set(to, { document, is_current: 1 });
  }
  return { names, idAt, rename };
}

/** Format 1 merged into a draft what had been published since it began. That is done here, for the last time. */
function withBoth(base: string, draft: string, published: string): string | false {
  const patched = applyPatch(published, structuredPatch('', '', base, draft, '', '', { context: 1 }));
  const [old = [], mine = [], theirs = []] = [base, draft, published].map((text) => text.split('\n'));
  if (patched || mine.length !== old.length || theirs.length !== old.length) return patched;
  // A patch fails if the two reworded neighbouring lines.
  const clashes = old.some((line, at) => new Set([line, mine[at], theirs[at]]).size === 3);
  return !clashes && old.map((line, at) => (mine[at] === line ? theirs[at] : mine[at])).join('\n');
}

export async function convertRows(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Kysely<OldTables>;
  const insert = (table: `new_${string}` | 'document_names', row: Row) => db.insertInto(table).values(row).execute();
  const { names, idAt, rename } = replayNames();
  const renames = await db.selectFrom('renames').selectAll().execute();
  const live = new Map<string, { sequence: number; text: string | null }>();

  // Texts are fetched one at a time, because a long history would not fit in memory.
  async function convertRevision(id: string) {
    const renamed = renames.find(({ removal }) => removal === id);
    if (renamed) return rename(renamed);
    const { body, ...row } = await db
      .selectFrom('revisions')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const document = idAt(row.path, id);
    const asShipped = (body === null ? null : hashOf(body)) === row.shipped_hash;
    if (row.sequence > (live.get(document)?.sequence ?? 0))
      live.set(document, { sequence: row.sequence, text: asShipped ? null : body });
    const data = body === null ? null : asJson(row.path, body);
    await insert('new_revisions', {
      ...row,
      document,
      path: documentPath(row.path),
      data,
      format: 2,
      as_shipped: Number(asShipped),
    });
  }
  async function convertSetAside(id: string) {
    const { path, body, ...row } = await db
      .selectFrom('set_aside')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await insert('new_set_aside', { ...row, document: idAt(path, id), data: asJson(path, body) });
  }

  const revisions = await db.selectFrom('revisions').select(['id', 'created_at']).orderBy('sequence').execute();
  const setAside = await db.selectFrom('set_aside').select(['id', 'saved_at']).execute();
  const events = [
    ...revisions.map(({ id, created_at: at }) => ({ at, run: () => convertRevision(id) })),
    ...setAside.map(({ id, saved_at: at }) => ({ at, run: () => convertSetAside(id) })),
    ...renames.flatMap((row) => (row.removal ? [] : { at: row.created_at, run: () => rename(row) })),
  ];
  for (const { run } of events.sort((a, b) => a.at.localeCompare(b.at))) await run();

  for (const table of ['drafts', 'schedules'] as const)
    for (const { path, body, base, ...row } of await db.selectFrom(table).selectAll().execute()) {
      const document = idAt(path);
      const published = live.get(document)?.text;
      const merged = base && published && published !== base && withBoth(base, body, published);
      const [text, began] = merged ? [merged, published] : [body, base];
      const version = hashOf(began ? asJson(path, began) : 'null');
      await insert(`new_${table}`, { ...row, document, data: asJson(path, text), base: version });
    }
  for (const { path, ...row } of await db.selectFrom('previews').selectAll().execute())
    await insert('new_previews', { ...row, document: names.get(documentPath(path))?.document ?? documentPath(path) });
  for (const [path, name] of names) await insert('document_names', { path, ...name });
}
