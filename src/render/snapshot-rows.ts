import { perObject } from '../lib/memo';
import type { SiteDatabase } from './site-database';
import type { Snapshot } from './snapshot';

// A snapshot is stored as a row for each entry of its maps, and one for each of its other fields. A publish writes the
// rows that differ under the next sequence number, in one transaction, so a reader fetches only those.

/** What search needs to know of a page. `text` is a name in the cache. */
export interface SearchedPage {
  title: string;
  description: string;
  tags?: string[];
  text: string;
}

/** A snapshot with the parts that a server has no need to load. */
export interface WholeSnapshot extends Snapshot {
  searched: Map<string, SearchedPage>;
  /** The names in the cache that each document and page was made from, which pruning keeps. */
  used: Map<string, string[]>;
}

export interface Row {
  /** The map that holds the entry, or empty for a field of the snapshot itself. */
  section: string;
  key: string;
  /** Null once the entry is removed. */
  json: string | null;
}

const servedMaps = ['versions', 'files', 'queryPages', 'subpages'] as const;

/** Changes with every publish. It is 0 until there is a snapshot. */
export const sequenceOf = ({ db }: SiteDatabase) =>
  db.prepare<[], number>('select max(sequence) from snapshot').pluck().get() ?? 0;

/** The names in the cache that the snapshot uses, as far as they were written after the sequence number `since`. */
export function usedNames({ db }: SiteDatabase, since = 0) {
  const rows = db
    .prepare<[number], { sequence: number; json: string }>(
      "select sequence, json from snapshot where section = 'used' and json is not null and sequence > ?",
    )
    .all(since);
  return {
    names: new Set(rows.flatMap(({ json }): string[] => JSON.parse(json))),
    sequence: rows.reduce((highest, { sequence }) => Math.max(highest, sequence), since),
  };
}

export interface StoredSnapshot {
  snapshot: Snapshot;
  sequence: number;
}

/** Reads the snapshot, if there is one. Whatever has not changed since `earlier` is the same object as there. */
export function readSnapshot(database: SiteDatabase, earlier?: StoredSnapshot): StoredSnapshot | undefined {
  const rows = database.db
    .prepare<[number], Row & { sequence: number }>(
      "select * from snapshot where sequence > ? and section not in ('searched', 'used')",
    )
    .all(earlier?.sequence ?? 0);
  if (rows.length === 0) return earlier;

  const snapshot: Record<string, unknown> = { ...earlier?.snapshot };
  for (const name of servedMaps)
    if (!earlier || rows.some(({ section }) => section === name))
      snapshot[name] = new Map<string, unknown>(earlier?.snapshot[name]);
  let sequence = 0;
  for (const { section, key, json, ...row } of rows) {
    const map = snapshot[section] as Map<string, unknown>;
    if (!section) snapshot[key] = json === null ? undefined : JSON.parse(json);
    else if (json === null) map.delete(key);
    else map.set(key, JSON.parse(json));
    sequence = Math.max(sequence, row.sequence);
  }
  return { snapshot: snapshot as unknown as Snapshot, sequence };
}

const jsonOfObject = perObject((value: object) => JSON.stringify(value));
const jsonOf = (value: unknown) => (typeof value === 'object' && value ? jsonOfObject(value) : JSON.stringify(value));

type Sections = Map<string, Map<string, unknown>>;

function sectionsOf(snapshot: WholeSnapshot): Sections {
  const fields = Object.entries(snapshot).filter(([, value]) => value !== undefined);
  return new Map([
    ['', new Map(fields.filter(([, value]) => !(value instanceof Map)))],
    ...fields.filter(([, value]) => value instanceof Map),
  ]);
}

function storedSections({ db }: SiteDatabase): Sections {
  const sections: Sections = new Map();
  for (const { section, key, json } of db.prepare<[], Row>('select * from snapshot where json is not null').iterate())
    sections.set(section, (sections.get(section) ?? new Map()).set(key, JSON.parse(`${json}`)));
  return sections;
}

function differingRows(before: Sections, after: Sections): Row[] {
  const rows: Row[] = [];
  for (const [section, entries] of after) {
    const old = before.get(section) ?? new Map();
    if (old === entries) continue;
    for (const key of old.keys()) if (!entries.has(key)) rows.push({ section, key, json: null });
    for (const [key, value] of entries) {
      const was = old.get(key);
      if (was !== value && jsonOf(was) !== jsonOf(value)) rows.push({ section, key, json: jsonOf(value) });
    }
  }
  return rows;
}

/**
 * Creates the function that stores a snapshot, with `alongside` in the same transaction. It writes nothing if another
 * process has stored one since the sequence number `base`, because that one may be newer.
 */
export function snapshotWriter(database: SiteDatabase) {
  const { db } = database;
  const put = db.prepare('insert or replace into snapshot values (:section, :key, :sequence, :json)');
  let last: { sequence: number; sections: Sections } | undefined;

  return (snapshot: WholeSnapshot, base: number, alongside: (rows: Row[]) => void): void => {
    const sections = sectionsOf(snapshot);
    const write = db.transaction(() => {
      if (sequenceOf(database) !== base) return;
      const rows = differingRows(last?.sequence === base ? last.sections : storedSections(database), sections);
      // Readers learn the sequence number from the rows that they load, so one of those is always written.
      rows.push({ section: '', key: 'head', json: jsonOf(snapshot.head) });
      for (const row of rows) put.run({ ...row, sequence: base + 1 });
      alongside(rows);
      return { sequence: base + 1, sections };
    });
    last = write.immediate();
  };
}
