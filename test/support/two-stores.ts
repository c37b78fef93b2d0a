import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { backUp } from '../../src/backup/backup';
import { readContentRows } from '../../src/backup/content-rows';
import { restore } from '../../src/backup/restore';
import { historyOf } from '../../src/documents/history';
import { listDrafts, writeDraft } from '../../src/documents/queries/drafts';
import { writeSchedule } from '../../src/documents/queries/schedules';
import { readPublished } from '../../src/publishing/published';
import { checkEdits, openInstallation } from '../../src/publishing/publishing';
import { claimName, documentAt } from '../../src/publishing/queries/names';
import { appendRevisions, headOf, latestRevisions } from '../../src/publishing/queries/revisions';
import { versionOf } from '../../src/render/version';
import { loadSettings } from '../../src/settings/settings';
import type { Engine } from '../../src/store/store';
import { scratchEnv, scratchFolder, storeAt } from './stores';

/** A store to restore into, and another to back up. Each change to either is a minute later than the one before. */
export async function twoStores(engine: Engine = 'sqlite') {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return { here: await storeWithContent(engine), other: await storeWithContent('sqlite') };
}

const later = () => vi.setSystemTime(Date.now() + 60_000);

async function storeWithContent(engine: Engine) {
  const env = await scratchEnv(engine);
  const [store, installation] = [await storeAt(env), await openInstallation(env.DATA_DIR)];
  const { content } = store;
  const published = () => readPublished(store, installation.release);
  const live = async (path) => (await published()).sources[path];

  /** Stores revisions as a publish does, without the seconds that it takes to render them. */
  async function publish(edits, rename?) {
    later();
    const revisions = Object.entries(edits).map(([path, data]) => ({
      ...{ path, data, author: 'Sample', as_shipped: 0 },
      shipped_hash: installation.release.shippedHashes[path] ?? null,
    }));
    await appendRevisions(store, await headOf(content), revisions, { rename });
  }

  async function draft(path, data, schedule?) {
    later();
    const row = { document: await claimName(content, path), base: versionOf(await live(path)), author: 'Sample' };
    await writeDraft(content, { ...row, data, tab: 'tab' });
    const terms = { batch: 'batch', due_at: '2099-01-01T00:00:00.000Z', failure: null, ...schedule };
    if (schedule) await writeSchedule(content, [{ ...row, ...terms, data: JSON.stringify(data) }]);
  }

  async function backup() {
    const file = join(scratchFolder(), 'backup.db');
    await backUp(loadSettings(env), file);
    return file;
  }

  /** Restores, and checks what must hold after any restore. Returns the notices by path. */
  async function restoreFrom(file) {
    const { notices } = await restore(store, file);
    const rows = await readContentRows(content);
    const names = rows.names.filter(({ is_current }) => is_current);
    expect(names.map(({ document }) => document).sort()).toEqual(
      [...new Set([...rows.names, ...rows.revisions, ...rows.drafts].map(({ document }) => document))].sort(),
    );
    for await (const { document, path, data } of latestRevisions(content, 0, await headOf(content)))
      if (data) expect(names).toContainEqual({ document, path, is_current: 1 });
    expect(await checkEdits(installation, await published(), {}, store)).toEqual([]);
    expect((await restore(store, file)).revisions).toBe(0);
    expect(await readContentRows(content)).toEqual(rows);
    return Object.fromEntries(notices.map(({ path, message }) => [path, message]));
  }

  /** The title of each version in a document's History, newest first, with a star on the live one. */
  async function history(path) {
    const document = await documentAt(content, path);
    const rowsIn = (table) => content.selectFrom(table).selectAll().where('document', '=', document).execute();
    const rows = [...(await rowsIn('revisions')), ...(await rowsIn('set_aside'))];
    return (await historyOf({ store, installation }, path)).map(({ id, event, live }) => {
      const title = JSON.parse(rows.find((row) => row.id === id)?.data ?? 'null')?.title ?? event;
      return live ? `*${title}` : title;
    });
  }

  return {
    ...{ env, store, installation, shipped: installation.release.shipped },
    ...{ published, live, publish, draft, backup, restoreFrom, history },
    rename: async (from, to) => publish({ [from]: null, [to]: await live(from) }, { from, to }),
    drafts: async () => Object.fromEntries((await listDrafts(content)).map(({ path, data }) => [path, data.title])),
  };
}
