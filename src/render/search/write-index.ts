import type { SiteDatabase } from '../site-database';
import type { Row, SearchedPage } from '../snapshot-rows';
import { formsOf, wordsIn } from './words';

/** A page's description is searched too, although the page may not show it. */
export function textOf(database: SiteDatabase, { text, description }: SearchedPage): string {
  const words = `${database.get(text) ?? ''}`;
  return words.includes(description) ? words : `${words} ${description}`.trim();
}

/** SQLite is given stems, and only splits them at spaces, so that the rules for words are all in `words.ts`. */
function columnsOf(texts: string[]): string[] {
  const spellings = new Set<string>();
  const columns = texts.map((text) => {
    const stems: string[] = [];
    for (const [word] of wordsIn(text)) {
      const forms = formsOf(word);
      stems.push(...forms.stems);
      for (const spelling of forms.spellings) spellings.add(spelling);
    }
    return stems.join(' ');
  });
  return [...columns, [...spellings].join(' ')];
}

/** Brings the search index up to date with the rows of a snapshot that have changed. */
export function updateSearchIndex(database: SiteDatabase, rows: Row[]): void {
  const { db } = database;
  for (const { section, key: path, json } of rows) {
    if (section !== 'searched') continue;
    const old = db.prepare('delete from search_pages where path = ? returning id').pluck().get(path);
    if (old) db.prepare('delete from search_words where rowid = ?').run(old);
    if (!json) continue;
    const page: SearchedPage = JSON.parse(json);
    const { lastInsertRowid } = db.prepare('insert into search_pages (path, json) values (?, ?)').run(path, json);
    db.prepare('insert into search_words (rowid, title, tags, text, spellings) values (?, ?, ?, ?, ?)').run(
      lastInsertRowid,
      ...columnsOf([page.title, page.tags?.join(' ') ?? '', textOf(database, page)]),
    );
  }
}
