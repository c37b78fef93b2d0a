import { expect, test } from 'vitest';
import { onEachDatabase, scratchEnv, storeAt } from '../../../test/support/stores';
import { asUnread } from '../../content/data';
import { versionOf } from '../../render/version';
import { applyMigrations, contentMigrationSet } from '../migrate';
import { connectPostgres } from '../postgres';
import { connectSqlite } from '../sqlite';
import { shippedVersions } from './008-shipped-versions';

const at = '2025-01-02T03:04:05.006Z';
const before = (title) => ({ blocks: [{ type: 'comparison', title }] });
const after = (title) => ({ blocks: [{ type: 'table', layout: 'comparison', title }] });
const row = (document, data) => ({ document, data: data && JSON.stringify(data), author: 'a' });
const unread = asUnread({ text: 'blocks: [', message: 'Unclosed' });
const [[shippedBefore, shippedAfter]] = Object.entries(shippedVersions);

onEachDatabase((engine) => {
  test('every stored copy of a page is converted, and a draft keeps the version that it began from', async () => {
    const env = await scratchEnv(engine);
    const old = engine === 'postgres' ? connectPostgres(env.DATABASE_URL) : await connectSqlite(env.DATA_DIR);
    const earlier = Object.keys(contentMigrationSet.known).filter((name) => name < '008');
    await old.content.transaction().execute((trx) => applyMigrations(trx, engine, contentMigrationSet, earlier));
    const insert = (table, rows) => old.content.insertInto(table).values(rows).execute();
    await insert(
      'revisions',
      [
        row('pages/a.yaml', before('First')),
        row('pages/a.yaml', before('Live')),
        row('pages/gone.yaml', null),
        row('jobs/a.yaml', before('No page')),
      ].map((each, sequence) => ({
        ...each,
        ...{ id: `${sequence}`, sequence, path: each.document, format: 2, as_shipped: 0, created_at: at },
      })),
    );
    await insert(
      'drafts',
      [
        { ...row('pages/a.yaml', before('Draft')), base: versionOf(before('Live')) },
        { ...row('pages/new.yaml', unread), base: versionOf() },
        { ...row('pages/shipped.yaml', before('Edited')), base: shippedBefore },
      ].map((each) => ({ ...each, tab: '', saved_at: at })),
    );
    await insert('set_aside', { ...row('pages/a.yaml', before('Aside')), id: 'a', saved_at: at });
    const outdated = versionOf(before('First'));
    await insert('schedules', { ...row('pages/a.yaml', before('Later')), base: outdated, batch: 'a', due_at: at });
    await old.close();

    const { content } = await storeAt(env);
    const read = async (table, order) =>
      (await content.selectFrom(table).selectAll().orderBy(order).execute()).map(({ data, base }) =>
        base ? [JSON.parse(data), base] : JSON.parse(data),
      );
    expect(await read('revisions', 'sequence')).toEqual([after('First'), after('Live'), null, before('No page')]);
    expect(await read('drafts', 'document')).toEqual([
      [after('Draft'), versionOf(after('Live'))],
      [unread, versionOf()],
      [after('Edited'), shippedAfter],
    ]);
    expect(await read('set_aside', 'id')).toEqual([after('Aside')]);
    expect(await read('schedules', 'document')).toEqual([[after('Later'), versionOf(after('First'))]]);
  });
});
