import { randomUUID } from 'node:crypto';
import { isOutdated } from '../documents/drafts';
import { deleteDraft, listDrafts } from '../documents/queries/drafts';
import { isOpen, writeRequest } from '../documents/queries/requests';
import { unschedule } from '../documents/queries/schedules';
import type { Published } from '../publishing/published';
import type { ContentDb, DraftRow } from '../store/content-schema';
import { timestamp } from '../store/schema';
import { type BackupContent, byDocument, type ContentRows, idsOf, type Notice } from './content-rows';
import { restoreAuthor } from './restore-revisions';

type Version = Pick<DraftRow, 'document' | 'data' | 'author'> & { saved_at?: string };

/** Puts a version in its document's history. Returns false if that has it already. */
async function keepInHistory(trx: ContentDb, { document, data, author, saved_at = timestamp() }: Version) {
  for (const table of ['revisions', 'set_aside'] as const) {
    const same = trx.selectFrom(table).select('id').where('document', '=', document).where('data', '=', data);
    if (await same.executeTakeFirst()) return false;
  }
  await trx.insertInto('set_aside').values({ id: randomUUID(), document, data, author, saved_at }).execute();
  return true;
}

/** When each document was last published, removed or discarded in the store, without the backup knowing of it. */
function lastOwnWork(ours: ContentRows, theirs: ContentRows): Map<string, string> {
  const shared = idsOf(theirs.revisions, theirs.setAside);
  const events = [...ours.revisions.map((row) => ({ ...row, saved_at: row.created_at })), ...ours.setAside]
    .filter(({ id, author }) => !shared.has(id) && author !== restoreAuthor)
    .sort((a, b) => a.saved_at.localeCompare(b.saved_at));
  return new Map(events.map(({ document, saved_at }) => [document, saved_at]));
}

/** Restores the drafts that are the latest work on their documents, with their schedules. The rest go into History. */
export async function restoreDrafts(trx: ContentDb, ours: ContentRows, theirs: BackupContent): Promise<Notice[]> {
  const known = idsOf(ours.setAside);
  for (const row of theirs.setAside.filter(({ id }) => !known.has(id)))
    await trx
      .insertInto('set_aside')
      .values({ ...row, data: await theirs.setAsideData(row) })
      .execute();

  const [drafts, schedules, worked] = [byDocument(ours.drafts), byDocument(ours.schedules), lastOwnWork(ours, theirs)];
  const [notices, restored] = [[] as Notice[], new Set<string>()];
  for (const draft of theirs.drafts) {
    const { document, data, saved_at } = draft;
    const [own, ownSchedule] = [drafts.get(document), schedules.get(document)];
    if (own?.data === data) continue;
    if ([own?.saved_at, worked.get(document)].some((time = '') => time >= saved_at)) {
      if (await keepInHistory(trx, draft))
        notices.push({ document, message: "It was worked on here later. The backup's draft is in History." });
      continue;
    }
    for (const version of [own, ownSchedule]) if (version) await keepInHistory(trx, version);
    if (own || ownSchedule) {
      const ended = ownSchedule ? ', and its schedule has ended' : '';
      notices.push({ document, message: `The backup has a newer draft. This store's is in History${ended}.` });
    }
    await deleteDraft(trx, document);
    await unschedule(trx, document);
    // A tab that still shows the replaced draft must not count as the one that saved last, or it would overwrite this.
    await trx
      .insertInto('drafts')
      .values({ ...draft, version: '', ...(own && { tab: '' }) })
      .execute();
    restored.add(document);
  }
  await restoreRequests(trx, ours, theirs, restored);
  return [...notices, ...(await restoreSchedules(trx, ours, theirs, restored))];
}

/** An open request to publish stays with its draft. One that has ended comes back unless the store knows of another. */
async function restoreRequests(trx: ContentDb, ours: ContentRows, theirs: ContentRows, withDraft: Set<string>) {
  const own = byDocument(ours.requests);
  for (const { document } of ours.requests)
    if (withDraft.has(document)) await trx.deleteFrom('publish_requests').where('document', '=', document).execute();
  for (const row of theirs.requests)
    if (withDraft.has(row.document) || !(isOpen(row) || own.has(row.document))) await writeRequest(trx, row);
}

/** A schedule that is overdue or incomplete is marked as failed, so that nothing is published late or in part. */
async function restoreSchedules(trx: ContentDb, ours: ContentRows, theirs: ContentRows, withDraft: Set<string>) {
  const [named, own] = [byDocument(ours.names), byDocument(ours.schedules)];
  // Cancelling leaves no trace, so a schedule comes back only with its draft or with its whole document.
  const comesBack = ({ document }: Version) => withDraft.has(document) || !named.has(document);
  const incomplete = new Set(theirs.schedules.filter((row) => !comesBack(row)).map(({ batch }) => batch));
  const notices: Notice[] = [];
  for (const row of theirs.schedules) {
    const { document, batch, due_at } = row;
    if (!comesBack(row)) {
      if (own.get(document)?.batch === batch) continue;
      if (!ours.drafts.some((draft) => draft.document === document && draft.data === row.data))
        await keepInHistory(trx, row);
      if (due_at > timestamp() && !row.failure)
        notices.push({
          document,
          message: `The backup's schedule for ${due_at} was left out. Set it again if needed.`,
        });
      continue;
    }
    let failure: string | undefined;
    if (incomplete.has(batch)) failure = 'It was scheduled with other drafts, which were not restored from the backup.';
    if (due_at <= timestamp()) failure = 'Its time had passed when it was restored from a backup.';
    if (failure && !row.failure) notices.push({ document, message: `Its schedule is marked as failed. ${failure}` });
    await trx
      .insertInto('schedules')
      .values({ ...row, failure: row.failure ?? failure ?? null })
      .execute();
  }
  return notices;
}

/** The store's drafts that began before a version that is now live. The editor asks before they replace it. */
export async function outdatedDrafts(trx: ContentDb, ours: ContentRows, before: Published, after: Published) {
  const [own, notices] = [byDocument(ours.drafts), [] as Notice[]];
  for (const draft of await listDrafts(trx))
    if (own.get(draft.document)?.base === draft.base && isOutdated(after, draft) && !isOutdated(before, draft))
      notices.push({
        document: draft.document,
        message:
          "The backup's version is now live, and this store's draft is kept. Open it and choose which stays; until then it cannot be published, even on schedule.",
      });
  return notices;
}
