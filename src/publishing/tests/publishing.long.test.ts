import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixturePage } from '../../../test/support/documents';
import { makeDue, startEditor } from '../../../test/support/editor';
import { serve } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { onEachDatabase, scratchFolder } from '../../../test/support/stores';
import { listDrafts } from '../../documents/queries/drafts';
import { setNextRun } from '../../store/periodic-jobs';
import { headOf } from '../queries/revisions';

// The two pages link to each other, so publishing only one would leave a dead link.
const files = ['pages/one.yaml', 'pages/two.yaml'];
const statuses = ({ url }) => Promise.all(['/one', '/two'].map(async (path) => (await fetch(url + path)).status));
const cachedFileCount = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => name.startsWith(join('site', 'files'))).length;

onEachDatabase((engine) => {
  test('a kill during a scheduled publish leaves the old site or the new, and it still fires once', async () => {
    const { server, asha } = await startEditor(engine);
    const { store, env } = server;
    await asha.create(files[0], fixturePage('/one', 'One', '/two'));
    await asha.create(files[1], fixturePage('/two', 'Two', '/one'));
    expect((await asha.schedule(...files)).faults).toEqual([]);
    await server.close();
    await makeDue(store);

    // The server is killed once while it renders, and again just after it commits.
    const before = cachedFileCount(env.DATA_DIR);
    const moments = [() => cachedFileCount(env.DATA_DIR) > before + 1, () => headOf(store.content)];
    for (const reached of moments) {
      const doomed = await serve(env);
      await eventually(async () => expect(await reached()).toBeTruthy());
      await doomed.stop('SIGKILL');
      const published = await store.content.selectFrom('revisions').select('path').execute();
      expect([
        [0, 2],
        [2, 0],
      ]).toContainEqual([published.length, (await listDrafts(store.content)).length]);
      await setNextRun(store.db, 'schedules', 0);
    }

    // With PostgreSQL, the second instance has its own data folder.
    for (const instance of await Promise.all([
      serve(env),
      serve({ ...env, ...(env.DATABASE_URL && { DATA_DIR: scratchFolder() }) }),
    ]))
      await eventually(async () => expect(await statuses(instance)).toEqual([200, 200]));
    expect(await store.content.selectFrom('revisions').select('path').orderBy('path').execute()).toEqual(
      files.map((path) => ({ path })),
    );
  }, 120_000);

  test('two instances that both find a schedule due publish it once', async () => {
    const { server, asha } = await startEditor(engine);
    const { store, env } = server;
    const second = await serve({ ...env, ...(env.DATABASE_URL && { DATA_DIR: scratchFolder() }) });
    await asha.create(files[0], fixturePage('/one', 'One', '/two'));
    await asha.create(files[1], fixturePage('/two', 'Two', '/one'));
    await asha.schedule(...files);
    await makeDue(store);
    await eventually(async () => {
      // Clearing the claim lets both instances start publishing, as if the first were slow.
      await setNextRun(store.db, 'schedules', 0);
      expect([...(await statuses(server)), ...(await statuses(second))]).toEqual([200, 200, 200, 200]);
    });
    await Promise.all([server.close(), second.stop('SIGTERM')]);

    expect(await store.content.selectFrom('revisions').select('path').execute()).toHaveLength(2);
    const events = await store.db
      .selectFrom('audit_events')
      .select('action')
      .where('action', 'like', '%schedule%')
      .orderBy('at')
      .execute();
    expect(events).toEqual([{ action: 'scheduled' }, { action: 'published-on-schedule' }]);
  });
});
