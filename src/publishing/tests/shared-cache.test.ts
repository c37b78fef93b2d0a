import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { fixturePage } from '../../../test/support/documents';
import { startEditor } from '../../../test/support/editor';
import { eventually, startServerOn } from '../../../test/support/server';
import { onPostgres, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { openSiteDatabase } from '../../render/site-database';
import { siteFolder } from '../../render/snapshot';
import { loadBuiltSite, siteOf } from '../built-site';
import { openInstallation, publishEdits } from '../publishing';
import { sharedNames } from '../queries/shared-cache';

const pageName = (site) => site.served().snapshot.files.get('/offer').name;
const textAt = async ({ url }, path) => (await fetch(url + path)).text();

async function instanceOn(engine) {
  const env = await scratchEnv(engine);
  const [site, store] = [await loadBuiltSite(env.DATA_DIR), await storeAt(env)];
  const server = await startServerOn(env, site);
  async function publish(words) {
    await publishEdits(site.installation, store, 'test', { 'pages/offer.yaml': fixturePage('/offer', words) });
    await site.refresh(store);
    await site.shareCache(store);
    return pageName(site);
  }
  return { env, site, store, server, publish };
}

/** Starts another instance, and tells whether it had the page in its cache before its renderer began. */
async function newInstance({ env, site: first, store }) {
  const DATA_DIR = scratchFolder();
  const installation = await openInstallation(DATA_DIR);
  const { commit } = installation.renderer;
  let wasCopied;
  installation.renderer.commit = (...args) => {
    wasCopied ??= openSiteDatabase(siteFolder(DATA_DIR)).has(pageName(first));
    return commit(...args);
  };
  const site = siteOf(installation);
  const server = await startServerOn({ ...env, DATA_DIR }, site);
  await site.refresh(store);
  return { ...server, wasCopied };
}

onPostgres(() => {
  test('a new instance copies the pages, and renders them if the copy cannot be read', async () => {
    const first = await instanceOn('postgres');
    const name = await first.publish('Zebracorns');
    await eventually(async () => expect(await sharedNames(first.store.content)).toContain(name));
    const second = await newInstance(first);
    await sql`drop table shared_cache`.execute(first.store.content);
    const third = await newInstance(first);

    expect([second.wasCopied, third.wasCopied]).toEqual([true, false]);
    for (const server of [second, third]) {
      expect(await textAt(server, '/readyz')).toContain('ready');
      expect(await textAt(server, '/offer')).toBe(await textAt(first.server, '/offer'));
      expect(await textAt(server, '/blogs?q=zebracorns')).toContain('href="/offer"');
    }
  });

  test('the copy follows each publish, and holds no draft', async () => {
    const { asha, server } = await startEditor('postgres');
    const copied = async (words) => {
      const rows = await server.store.content.selectFrom('shared_cache').select('value').execute();
      return rows.some(({ value }) => value.includes(words));
    };
    await asha.create('pages/secret.yaml', fixturePage('/secret', 'Unannounced'));
    await asha.send('review', ['pages/secret.yaml']);
    await asha.create('pages/offer.yaml', fixturePage('/offer', 'Zebracorns'));
    await asha.publish('pages/offer.yaml');
    await eventually(async () => expect(await copied('Zebracorns')).toBe(true));
    await asha.edit('pages/offer.yaml', (text) => text.replaceAll('Zebracorns', 'Quaggas'));
    await asha.publish('pages/offer.yaml');
    await eventually(async () => expect([await copied('Quaggas'), await copied('Zebracorns')]).toEqual([true, false]));
    expect(await copied('Unannounced')).toBe(false);
  });
});

test('SQLite, which has one instance, keeps no copy', async () => {
  const { publish, store } = await instanceOn('sqlite');
  await publish('Zebracorns');
  expect(await sharedNames(store.content)).toEqual([]);
});
