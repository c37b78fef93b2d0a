import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import sharp from 'sharp';
import { openStore } from '../../src/store/store';
import { articleText, savedText, startArticle } from '../support/article-editor';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs } from '../support/desk';
import { draftSaved, openPublish, publish } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { fromGoogleDocs, pasteHtml } from '../support/paste';
import { runSite } from '../support/running-site';

const cluster = process.env.TEST_DATABASE_URL;
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });

async function onCluster(statement: string) {
  const client = new pg.Client(cluster);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Two servers on one store. With SQLite they share a folder, and with PostgreSQL only the database. */
async function runTwo(engine: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const dataDir = await mkdtemp(join(tmpdir(), 'xdr-site-e2e-'));
  const databaseUrl = engine === 'PostgreSQL' ? new URL(`/${name}`, cluster).href : undefined;
  if (databaseUrl) await onCluster(`create database ${name}`);
  const settings = databaseUrl ? { DATABASE_URL: databaseUrl } : { DATA_DIR: dataDir };
  const store = await openStore({ dataDir, databaseUrl });
  const second = await runSite(settings);
  // Started last, so that sign-in links lead to its desk.
  const first = await runSite(settings);
  async function stop() {
    await Promise.all([first.stop(), second.stop(), store.close()]);
    if (databaseUrl) await onCluster(`drop database ${name} with (force)`);
    await rm(dataDir, { recursive: true });
  }
  return { first, second, store, stop };
}

for (const engine of ['SQLite', 'PostgreSQL']) {
  test.describe(`on ${engine}`, () => {
    test.skip(engine === 'PostgreSQL' && !cluster, 'source .ci/postgres to run');
    let sites;
    test.beforeEach(async () => {
      sites = await runTwo(engine);
    });
    test.afterEach(() => sites?.stop());
    // The shared server would only stand idle.
    test.use({ baseURL: 'about:blank' });

    test('a marketer rebrands, publishes a page with a picture, schedules a pasted article and rolls back', async ({
      page,
      request,
    }) => {
      const { first, second, store } = sites;
      const textAt = async (site, path) => (await request.get(site.url + path)).text();
      /** The second instance was told nothing. */
      const onSecond = (path) => expect.poll(() => textAt(second, path));
      const scripts = async (path) => (await textAt(first, path)).match(/<script(?![^>]*json)[^>]*>/g);
      const scriptsBefore = await scripts('/');
      const go = async (list) => {
        await page.getByRole('main').getByRole('link').first().click();
        await openScreen(page, list);
      };
      await signInAs(page, first, 'marketer', 'asha');

      await test.step('rebrand', async () => {
        await openScreen(page, 'Settings');
        await page.getByRole('link', { name: 'Brand', exact: true }).click();
        await field(page, 'Brand colour').fill('#0b5fff');
        await draftSaved(page);
        await go('Settings');
        await page.getByRole('link', { name: 'Company', exact: true }).click();
        await field(page, 'Name').first().fill('Kavach Labs');
        const dialog = await openPublish(page);
        await expect(dialog).toContainText('will redirect to /why-kavach-labs');
        await dialog.getByRole('checkbox', { name: /^Brand/ }).check();
        await button(dialog, 'Publish now').click();
        await expect(dialog).toBeHidden();
        await onSecond('/why-kavach-labs').toMatch(/Kavach Labs.*#0b5fff/s);
      });

      await test.step('compose a page with a picture', async () => {
        await go('Pages');
        await button(page, 'New page').click();
        await field(page, 'Title').fill('XDR for banks');
        await field(page, 'One sentence for search results').fill('What a bank gets.');
        await page.getByText('Heading only').click();
        await button(page, 'Create page').click();
        await button(page, 'Add a block').click();
        await button(page.getByRole('dialog'), 'Picture').press('Enter');
        await button(page, 'Choose a picture').click();
        const create = { width: 1200, height: 700, channels: 3, background: '#357' } as const;
        const buffer = await sharp({ create }).png().toBuffer();
        await page
          .getByRole('dialog')
          .locator('input[type=file]')
          .setInputFiles({ name: 'Console.png', mimeType: 'image/png', buffer });
        await expect(field(page, 'Alt text')).toBeVisible();

        const dialog = await openPublish(page);
        await dialog.getByRole('button', { name: /^Block 2 \(Picture\).*Alt text/ }).click();
        await expect(field(page, 'Alt text')).toBeFocused();
        await page.keyboard.type('The console');
        await publish(page);
        await onSecond('/xdr-for-banks').toContain('alt="The console"');
        const [picture] = /\/media\/sized\/[^" ]+/.exec(await textAt(second, '/xdr-for-banks'));
        expect((await request.get(second.url + picture)).headers()['content-type']).toMatch(/^image/);
        expect(await scripts('/xdr-for-banks')).toEqual(scriptsBefore);
      });

      await test.step('roll a change back', async () => {
        await field(page, 'Heading').fill('A regrettable heading');
        await publish(page);
        await onSecond('/xdr-for-banks').toContain('regrettable');
        await button(page, 'History').click();
        await expect(page.getByRole('dialog').locator('ins')).toContainText('regrettable');
        await page.getByRole('list', { name: 'Versions' }).getByRole('button').last().click();
        await button(page, 'Restore and publish').waitFor();
        await button(page, 'Restore and publish').click();
        await onSecond('/xdr-for-banks').toMatch(/^(?!.*regrettable).*The console/s);
        await expect(page.getByRole('dialog')).toBeHidden();
      });

      await test.step('schedule a pasted article', async () => {
        await go('Articles');
        await startArticle(page, 'Pasted piece');
        await pasteHtml(articleText(page), fromGoogleDocs);
        await expect.poll(() => savedText(page)).toContain('From Docs');
        const dialog = await openPublish(page);
        await field(dialog, 'At a set time').check();
        await field(dialog, 'Day and time, in India Standard Time').fill('2099-01-26T09:30');
        await expectAccessible(page);
        await button(dialog, 'Schedule').click();
        await expect(page.getByText(/Goes live on 26 Jan,? 2099, 9:30\sam \(India Standard Time\)/)).toBeVisible();
        expect(await textAt(first, '/rss.xml')).not.toContain('Pasted piece');

        await store.content.updateTable('schedules').set({ due_at: new Date().toISOString() }).execute();
        await onSecond('/blogs/pasted-piece').toMatch(/<h2[^>]*>.*From Docs.*<table/s);
        await expect(page.getByText('Published', { exact: true })).toBeVisible();
        expect(
          await store.content.selectFrom('revisions').select('id').where('path', 'like', 'articles/%').execute(),
        ).toHaveLength(1);
      });
    });
  });
}
