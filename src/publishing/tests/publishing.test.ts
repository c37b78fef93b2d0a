import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asText, fixturePage, writeDocuments } from '../../../test/support/documents';
import { runCli, serve } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { openSiteDatabase } from '../../render/site-database';
import { loadBuiltSite } from '../built-site';
import { readPublished } from '../published';
import { openInstallation, publishEdits } from '../publishing';
import { appendRevisions, headOf } from '../queries/revisions';

const importing = async (documents, env, ...flags) =>
  runCli(['content', 'import', await writeDocuments(scratchFolder(), documents), ...flags], env);
const textAt = async ({ url }, path) => (await fetch(url + path)).text();

onEachDatabase((engine) => {
  test('an import reaches running servers, and an export gives it back', async () => {
    const env = await scratchEnv(engine);
    // With PostgreSQL, the server has its own data folder.
    const server = await serve({ ...env, ...(env.DATABASE_URL && { DATA_DIR: scratchFolder() }) });
    const deck = Buffer.from('%PDF-1.4 \xff deck', 'latin1');
    const documents = {
      'pages/offer.yaml': fixturePage('/offer', 'Zebracorns & {name}', '/media/New Deck.pdf'),
      'media/New Deck.pdf': deck,
      'media/unused.pdf': Buffer.from('%PDF-1.4 unused'),
    };
    expect(await importing(documents, env)).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringContaining('pages/offer.yaml'),
    });

    await eventually(async () => expect(await textAt(server, '/offer')).toContain('Zebracorns &amp; '));
    for (const path of ['/sitemap.xml', '/llms.txt', '/blogs?q=zebracorn'])
      expect(await textAt(server, path)).toContain('/offer');
    expect((await fetch(`${server.url}/share/offer.png`)).headers.get('content-type')).toBe('image/png');
    expect(Buffer.from(await (await fetch(`${server.url}/media/New%20Deck.pdf`)).arrayBuffer())).toEqual(deck);
    expect((await fetch(`${server.url}/media/unused.pdf`)).status).toBe(404);

    const out = scratchFolder();
    await runCli(['content', 'export', out], env);
    for (const [file, document] of Object.entries(documents))
      expect(readFileSync(join(out, file))).toEqual(Buffer.from(asText(document)));
    expect((await runCli(['content', 'import', out], env)).stdout).toContain('Nothing differs');
  });

  test('two people who publish at once both keep their work', async () => {
    const env = await scratchEnv(engine);
    const [store, site] = [await storeAt(env), await openInstallation(env.DATA_DIR)];
    const publish = (name) => publishEdits(site, store, name, { [`pages/${name}.yaml`]: fixturePage(`/${name}`) });
    await Promise.all([publish('one'), publish('two')]);

    const started = await loadBuiltSite(env.DATA_DIR);
    await started.refresh(store);
    expect([...started.served().pages]).toEqual(expect.arrayContaining(['/one', '/two']));
  });
});

test('a fault publishes nothing, and names its file, place and remedy', async () => {
  const env = await scratchEnv();
  const documents = {
    'pages/good.yaml': fixturePage('/good'),
    'pages/bad.yaml': fixturePage('/bad', 'Bad', '/nowhere'),
  };
  const { code, stderr } = await importing(documents, env);
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /pages\/bad\.yaml:\d+: blocks > 1 > actions > 1 > href: the link "\/nowhere" leads to no page\. Correct/,
  );

  const dry = await importing({ 'pages/good.yaml': documents['pages/good.yaml'] }, env, '--dry-run');
  expect(dry).toMatchObject({ code: 0, stdout: expect.stringContaining('pages/good.yaml') });
  expect(await headOf((await storeAt(env)).content)).toBeNull();
});

test('an article that waits for its time is checked now, and may link only to what is out by then', async () => {
  const article = (year, link) =>
    `---\ntitle: Later\ndescription: Soon.\npublished: 2020-01-01\npublishAt: ${year}-01-01\ntags: [XDR]\n---\n\nSee [this](${link}).\n`;
  const documents = {
    'articles/first.md': article(2098, '/blogs/second'),
    'articles/second.md': article(2099, '/blogs/first'),
  };
  const { stderr } = await importing(documents, await scratchEnv(), '--dry-run');
  expect(stderr.match(/articles\/.*/g)).toEqual([
    expect.stringMatching(/first\.md:9: the link "\/blogs\/second" leads to no page/),
  ]);
});

test('a page that would be slow on a phone is refused at its largest block', async () => {
  const page = fixturePage('/heavy');
  const noise = (seed) => createHash('shake256', { outputLength: 2000 }).update(`${seed}`).digest('base64');
  const questions = Array.from({ length: 12 }, (_, index) => ({ question: `Why ${index}?`, answer: noise(index) }));
  const blocks = [...page.blocks, { type: 'faq', title: 'Questions', questions }];
  const { code, stderr } = await importing({ 'pages/heavy.yaml': { ...page, blocks } }, await scratchEnv());
  expect([code, stderr]).toEqual([1, expect.stringMatching(/heavy\.yaml:10: blocks > 2: the page weighs \d+ KB/)]);
});

test('a start serves the snapshot on disk while the database is unavailable', async () => {
  const env = await scratchEnv();
  await importing({ 'pages/offer.yaml': fixturePage('/offer', 'Zebracorns') }, env);
  // The socket would be in this empty folder, so nothing answers.
  const unreachable = `postgres://site@${encodeURIComponent(scratchFolder())}/site`;
  expect(await textAt(await serve({ ...env, DATABASE_URL: unreachable }), '/offer')).toContain('Zebracorns');
});

test('a new release renders the published documents again, and faulty ones leave the last good pages', async () => {
  const env = await scratchEnv();
  const store = await storeAt(env);
  await importing({ 'pages/offer.yaml': fixturePage('/offer') }, env);
  const { db } = openSiteDatabase(join(env.DATA_DIR, 'site'));
  db.exec(`update snapshot set json = json_remove(json, '$.salesForms') where key = 'shared'`);
  db.exec(`update snapshot set json = '"older"' where key = 'release'`).close();
  const site = await loadBuiltSite(env.DATA_DIR);
  // Until then it serves the older pages, which know nothing of a new kind of document.
  expect(site.render({ kind: 'thanks', form: 'home-demo' })).toContain('data-next-step');
  await site.refresh(store);
  expect(site.served().snapshot.release).not.toBe('older');

  const broken = {
    path: 'pages/offer.yaml',
    data: { path: '/offer' },
    shipped_hash: null,
    as_shipped: 0,
    author: 'test',
  };
  await appendRevisions(store, await headOf(store.content), [broken]);
  await expect(site.refresh(store)).rejects.toThrow(/last good pages stay/);
  expect(site.served().pages.has('/offer')).toBe(true);
  expect((await runCli(['check'], env)).stdout).toMatch(/“offer” needs fixing.*\s+Title: is missing/);
});

test('a revision wins over its file, and is flagged when a release changes that file', async () => {
  const env = await scratchEnv();
  const [store, site] = [await storeAt(env), await openInstallation(env.DATA_DIR)];
  const file = 'redirects.csv';
  const { shipped, shippedHashes } = site.release;
  const withRow = (from) => ({ rows: [...shipped[file].rows, { from, to: '/' }] });
  const shipping = (from) => ({
    ...site,
    release: {
      ...site.release,
      shipped: { ...shipped, [file]: withRow(from) },
      shippedHashes: { ...shippedHashes, [file]: from },
    },
  });
  const mine = withRow('/mine');
  const seenBy = async ({ release }) => {
    const { sources, overtaken } = await readPublished(store, release);
    return [sources[file], overtaken];
  };

  await publishEdits(site, store, 'test', { [file]: mine });
  const [second, third] = [shipping('/second'), shipping('/third')];
  expect(await seenBy(site)).toEqual([mine, []]);
  expect(await seenBy(second)).toEqual([mine, [file]]);

  await publishEdits(second, store, 'test', { [file]: mine });
  expect(await seenBy(second)).toEqual([mine, []]);
  await publishEdits(second, store, 'test', { [file]: second.release.shipped[file] });
  expect(await seenBy(third)).toEqual([third.release.shipped[file], []]);
});
