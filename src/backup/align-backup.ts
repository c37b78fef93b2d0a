import { mapTexts } from '../content/map-texts';
import { parseData } from '../publishing/published';
import { schemaOf } from '../render/document-schema';
import { hashOf } from '../render/file-cache';
import { mediaAt, mediaIn } from '../render/references';
import { isMedia, type Release } from '../render/snapshot';
import type { ContentDb } from '../store/content-schema';
import { type BackupContent, byDocument, type ContentRows, currentPaths, readContentRows } from './content-rows';
import { storePaths } from './restore-names';

/** What shows two media files to be the same one: when it was added, any of its revisions, or its present content. */
async function mediaMarks(db: ContentDb, { library }: ContentRows): Promise<Map<string, string[]>> {
  const marks = new Map(library.map(({ file, added_at }) => [file, [added_at]]));
  const present = new Map(library.map(({ file, hash }) => [file, hash]));
  const revisions = db.selectFrom('revisions').select(['id', 'path', 'data']).where('path', 'like', 'media/%');
  for (const { id, path, data } of await revisions.orderBy('sequence').execute()) {
    marks.set(path, [...(marks.get(path) ?? []), id]);
    present.set(path, `${parseData(data)?.hash}`);
  }
  for (const [file, hash] of present) marks.get(file)?.push(hash);
  return marks;
}

/** A new name for each of the backup's files whose name the store gave to another. Every restore picks the same. */
function newMediaNames(ours: Map<string, string[]>, theirs: Map<string, string[]>, { shipped }: Release) {
  const clashing = [...theirs].filter(
    ([file, marks]) => !(file in shipped) && ours.get(file)?.every((mark) => !marks.includes(mark)),
  );
  const suffixed = (file: string, mark = '') => file.replace(/(?=\.\w+$)/, `-${hashOf(mark).slice(0, 8)}`);
  return new Map(clashing.map(([file, [first]]) => [file, suffixed(file, first)]));
}

function withMediaNames(names: Map<string, string>, path: string, json: string): string {
  const data = names.size && !isMedia(path) && parseData(json);
  if (!data || !mediaIn(path, data).some((file) => names.has(file))) return json;
  const renamed = mapTexts(schemaOf(path), data, (text, { control }) => {
    const file = ['link', 'picture-file', 'file'].includes(`${control}`) && mediaAt(text.trim());
    const name = file && names.get(file);
    return name ? text.replace(/media\/[^?#]*/, control === 'link' ? encodeURI(name) : name) : text;
  });
  return JSON.stringify(renamed);
}

/**
 * The store's id for each of the backup's documents. An id is usually a first path, so two stores can give one id to
 * different documents, and different ids to one. The surest evidence is used first.
 */
function matchDocuments(ours: ContentRows, theirs: ContentRows, release: Release): Map<string, string> {
  const history = ({ revisions, setAside }: ContentRows) => [...revisions, ...setAside];
  const ownerOf = new Map(history(ours).map(({ id, document }) => [id, document]));
  const atPath = new Map([...storePaths(ours, release)].map(([document, path]) => [path, document]));
  const everNamed = new Set(theirs.names.map(({ path }) => path));
  const known = new Set(atPath.values());
  const documents = [...currentPaths(theirs)];
  const pairs = [
    ...history(theirs).map(({ id, document }) => [document, ownerOf.get(id)]),
    ...documents.map(([id]) => [id, id in release.shipped || (known.has(id) && !everNamed.has(id)) ? id : undefined]),
    ...documents.map(([id, path]) => [id, atPath.get(path)]),
    ...documents.map(([id]) => [id, id]),
    ...documents.map(([id, path]) => [id, `${id} ${path}`]),
  ];
  const [matches, taken] = [new Map<string, string>(), new Set<string>()];
  for (const [theirId = '', ourId] of pairs) {
    if (!ourId || matches.has(theirId) || taken.has(ourId)) continue;
    matches.set(theirId, ourId);
    taken.add(ourId);
  }
  return matches;
}

/** Reads a backup's content in the store's terms. `renamedMedia` has the new name of each file that needed one. */
export async function alignBackup(from: ContentDb, db: ContentDb, ours: ContentRows, release: Release) {
  const read = await readContentRows(from);
  const renamedMedia = newMediaNames(await mediaMarks(db, ours), await mediaMarks(from, read), release);
  const named = (path: string) => renamedMedia.get(path) ?? path;
  const theirs: ContentRows = {
    ...read,
    names: read.names.map((row) => ({ ...row, path: named(row.path), document: named(row.document) })),
    // A renamed file is a new document, so it must not share a revision's id with the one that it came from.
    revisions: read.revisions.map((row) =>
      renamedMedia.has(row.path)
        ? { ...row, id: hashOf(row.id + named(row.path)), path: named(row.path), document: named(row.document) }
        : row,
    ),
    library: read.library.map((row) => ({ ...row, file: named(row.file) })),
  };

  const ids = matchDocuments(ours, theirs, release);
  const withIds = <Row extends { document: string }>(rows: Row[]) =>
    rows.map((row) => ({ ...row, document: ids.get(row.document) ?? row.document }));
  const [names, revisions] = [withIds(theirs.names), withIds(theirs.revisions)];
  const [paths, latest] = [currentPaths({ names }), byDocument(revisions)];
  const adapt = (document: string, json: string) => withMediaNames(renamedMedia, paths.get(document) ?? document, json);
  const written = async (sequence: number) =>
    (await from.selectFrom('revisions').select('data').where('sequence', '=', sequence).executeTakeFirst())?.data;

  /** A draft that began from the live version must still do so once both have the new names of their files. */
  async function adaptDraft<Row extends { document: string; data: string; base: string }>(row: Row): Promise<Row> {
    const live = await written(latest.get(row.document)?.sequence ?? 0);
    const base = live && hashOf(live) === row.base ? hashOf(adapt(row.document, live)) : row.base;
    return { ...row, data: adapt(row.document, row.data), base };
  }
  const backup: BackupContent = {
    names,
    revisions,
    library: theirs.library,
    setAside: withIds(theirs.setAside),
    requests: withIds(theirs.requests),
    drafts: await Promise.all(withIds(theirs.drafts).map(adaptDraft)),
    schedules: await Promise.all(withIds(theirs.schedules).map(adaptDraft)),
    async revisionData({ document, sequence }) {
      const json = await written(sequence);
      return json ? adapt(document, json) : null;
    },
    async setAsideData({ document, id }) {
      const { data } = await from.selectFrom('set_aside').select('data').where('id', '=', id).executeTakeFirstOrThrow();
      return adapt(document, data);
    },
  };
  return { backup, renamedMedia };
}
