import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fixturePage } from '../../../test/support/documents';
import { serve } from '../../../test/support/processes';
import { startRelay } from '../../../test/support/relay';
import { allLeads, eventually, startServerOn } from '../../../test/support/server';
import { onEachDatabase, onPostgres, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { loadBuiltSite, siteOf } from '../built-site';
import { readPublished } from '../published';
import { openInstallation, publishEdits } from '../publishing';

const get = async ({ url }, path) => {
  const reply = await fetch(url + path);
  return { status: reply.status, text: await reply.text() };
};
const having = (words) => ({ status: 200, text: expect.stringContaining(words) });

/** Publishes as another machine would, with a disk of its own. */
async function elsewhere(env) {
  const [store, site] = [await storeAt(env), await openInstallation(scratchFolder())];
  onTestFinished(site.renderer.close);
  const { shipped } = site.release;
  return { store, site, shipped, publish: (edits) => publishEdits(site, store, 'test', edits) };
}

const postTo = ({ url }, form, more = {}) =>
  fetch(`${url}/api/leads`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      form,
      name: 'Kavitha',
      email: 'kavitha@example.com',
      message: 'Hello',
      consent: 'on',
      ...more,
    }),
  });

onEachDatabase((engine) => {
  test('an instance that is behind shows no sample page and no 404, and takes a published form', async () => {
    const env = await scratchEnv(engine);
    const { store, shipped, publish } = await elsewhere(env);
    await publish({
      'pages/home.yaml': { ...shipped['pages/home.yaml'], title: 'Our own home' },
      'forms/first.yaml': shipped['forms/contact.yaml'],
    });

    const installation = await openInstallation(env.DATA_DIR);
    let release;
    let gate = new Promise((resolve) => {
      release = resolve;
    });
    const { commit } = installation.renderer;
    installation.renderer.commit = (...args) => gate.then(() => commit(...args));
    const server = await startServerOn(env, siteOf(installation));
    const home = get(server, '/');
    expect((await get(server, '/readyz')).status).toBe(503);
    expect((await postTo(server, 'first')).status).toBe(201);
    expect((await postTo(server, 'never')).status).toBe(422);
    release();
    expect([503, 'Our own home']).toContain(
      await home.then(({ status, text }) => /Our own home/.exec(text)?.[0] ?? status),
    );
    await eventually(async () => expect((await get(server, '/readyz')).status).toBe(200));
    expect(await get(server, '/')).toEqual(having('Our own home'));

    await publish({ 'pages/offer.yaml': fixturePage('/offer', 'Zebracorns') });
    expect(await get(server, '/offer')).toEqual(having('Zebracorns'));
    expect((await get(server, '/never')).status).toBe(404);

    gate = new Promise((resolve) => {
      release = resolve;
    });
    await publish({ 'forms/second.yaml': shipped['forms/contact.yaml'] });
    expect((await get(server, '/forms/second')).status).toBe(200);
    expect((await postTo(server, 'second')).status).toBe(201);
    const contact = shipped['forms/contact.yaml'];
    await publish({
      'forms/first.yaml': { ...contact, fields: [...contact.fields, { name: 'seats', type: 'text', label: 'Seats' }] },
    });
    expect((await postTo(server, 'first', { seats: '40' })).status).toBe(201);
    release();
    const stored = (await allLeads(store)).map(({ form, fields }) => `${form} ${fields.seats ?? ''}`.trim());
    expect(stored.sort()).toEqual(['first', 'first 40', 'second']);
  });
});

onPostgres(() => {
  test('an instance that loses its database while it catches up is not ready, and goes on when it is back', async () => {
    const env = await scratchEnv('postgres');
    await (await elsewhere(env)).publish({ 'pages/offer.yaml': fixturePage('/offer') });
    const relay = await startRelay(env.DATABASE_URL);
    const [store, site] = [await storeAt({ ...env, DATABASE_URL: relay.url }), await loadBuiltSite(env.DATA_DIR)];
    onTestFinished(site.close);
    vi.spyOn(site.installation.renderer, 'start').mockImplementationOnce(async () => relay.down());
    await expect(site.refresh(store)).rejects.toThrow();
    await site.refresh(store);
    expect(site.isReady()).toBe(false);
    relay.up();
    await site.refresh(store);
    expect([site.isReady(), site.served().pages.has('/offer')]).toEqual([true, true]);
  });
});

test('an instance that cannot render its first pages is not ready', async () => {
  const env = await scratchEnv();
  const { store, publish } = await elsewhere(env);
  await publish({ 'pages/offer.yaml': fixturePage('/offer') });
  writeFileSync(join(env.DATA_DIR, 'site'), 'A file where the folder should be.');
  const site = await loadBuiltSite(env.DATA_DIR);
  onTestFinished(site.close);
  await expect(site.refresh(store)).rejects.toThrow();
  await site.refresh(store);
  expect(site.isReady()).toBe(false);
});

test('a server that is stopped leaves the pages that still wait for their best compression', async () => {
  const env = await scratchEnv();
  const paths = Array.from({ length: 60 }, (_, at) => `/offer-${at}`);
  const pages = Object.fromEntries(paths.map((path) => [`pages${path}.yaml`, fixturePage(path)]));
  await (await elsewhere(env)).publish(pages);
  const server = await serve(env);
  await eventually(async () => expect((await get(server, '/readyz')).status).toBe(200));
  const compressed = () => readdirSync(join(env.DATA_DIR, 'site/files')).filter((name) => name.endsWith('.br')).length;
  const before = compressed();
  await Promise.all(paths.map((path) => get(server, path)));
  await eventually(() => expect(compressed()).toBeGreaterThan(before));
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(compressed() - before).toBeLessThan(paths.length);
});

test('without its database, an instance shows the shipped site only if it has seen that nothing was published', async () => {
  const env = await scratchEnv();
  // The socket would be in this empty folder, so nothing answers.
  const down = { ...env, DATABASE_URL: `postgres://site@${encodeURIComponent(scratchFolder())}/site` };
  const statuses = async (server) => [(await get(server, '/')).status, (await get(server, '/readyz')).status];
  expect(await statuses(await serve(down))).toEqual([503, 503]);
  const healthy = await serve(env);
  expect(await statuses(healthy)).toEqual([200, 200]);
  await healthy.stop('SIGTERM');
  expect(await statuses(await serve(down))).toEqual([200, 200]);
});

test('a damaged or deleted cache of pages is made again', async () => {
  const env = await scratchEnv();
  const { store, publish } = await elsewhere(env);
  await publish({ 'pages/offer.yaml': fixturePage('/offer', 'Zebracorns') });
  mkdirSync(join(env.DATA_DIR, 'site'));
  writeFileSync(join(env.DATA_DIR, 'site/site-1.db'), 'Not a database. '.repeat(100));
  const site = await loadBuiltSite(env.DATA_DIR);
  const server = await startServerOn(env, site);
  await site.refresh(store);
  rmSync(join(env.DATA_DIR, 'site'), { recursive: true });
  const { renderer } = site.installation;
  const [{ commit }, meanwhile] = [renderer, []];
  renderer.commit = async (...args) => {
    for (const path of ['/offer', '/blogs?q=zebracorns']) meanwhile.push(await get(server, path));
    return commit(...args);
  };
  await site.refresh(store);
  expect(meanwhile).toEqual([having('Zebracorns'), having('href="/offer"')]);
  expect(await get(server, '/offer')).toEqual(having('Zebracorns'));
  expect((await get(server, '/share/offer.png')).status).toBe(200);
});

test('a page of a new release gives way to the team’s page or redirect at its address', async () => {
  const { store, site, shipped, publish } = await elsewhere(await scratchEnv());
  const rows = [...shipped['redirects.csv'].rows, { from: '/moved', to: '/ours' }];
  await publish({ 'pages/ours.yaml': fixturePage('/ours'), 'redirects.csv': { rows } });
  const added = {
    'pages/a.yaml': fixturePage('/ours'),
    'pages/b.yaml': fixturePage('/moved'),
    'pages/c.yaml': fixturePage('/free'),
  };
  const { sources } = await readPublished(store, { ...site.release, shipped: { ...shipped, ...added } });
  expect([...Object.keys(added), 'pages/ours.yaml'].filter((file) => sources[file])).toEqual([
    'pages/c.yaml',
    'pages/ours.yaml',
  ]);
});
