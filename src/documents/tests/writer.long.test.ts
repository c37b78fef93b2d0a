import { expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { deskApi } from '../../../test/support/desk';
import { fixturePage } from '../../../test/support/documents';
import { editorFor, makeDue, startEditor } from '../../../test/support/editor';
import { plainPicture } from '../../../test/support/pictures';
import { eventually } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { amend, findDraft } from '../queries/drafts';

const [offer, later, alpha, own] = ['pages/offer.yaml', 'pages/later.yaml', 'articles/alpha.mdx', 'articles/own.mdx'];
const pdf = (text) => Buffer.from(`%PDF-1.4\n${text}`);
const withPicture = (src) => articleSource(`Look.\n\n![A fixture](${src})`);

async function upload(server, who, query, body) {
  const reply = await fetch(`${server.desk.url}/api/media/upload?${new URLSearchParams(query)}`, {
    method: 'POST',
    headers: { ...who.headers, 'content-type': 'application/octet-stream' },
    body,
  });
  return { status: reply.status, ...(await reply.json()) };
}

async function withWriter(engine?) {
  const started = await startEditor(engine);
  return { ...started, wren: await editorFor(started.server, 'wren', 'writer') };
}

onEachDatabase((engine) => {
  test('no route that a writer can call changes the site, its revisions or its schedules', async () => {
    const { server, asha, wren } = await withWriter(engine);
    const { content, db } = server.store;
    const gone = await upload(server, asha, { name: 'gone.png' }, await plainPicture('red'));
    const shown = await upload(server, asha, { name: 'shown.png' }, await plainPicture('blue'));
    await asha.create(offer, fixturePage('/offer'));
    await asha.create(alpha, withPicture(gone.address));
    await asha.publish(offer, alpha);
    await asha.edit(alpha, (text) => text.replace('gone', 'shown'));
    await asha.publish(alpha);
    expect((await deskApi(server, 'media/delete', { address: gone.address })).status).toBe(200);
    await asha.create(later, fixturePage('/later'));
    expect((await asha.schedule(later)).faults).toEqual([]);
    await wren.create(own, articleSource('Mine.'));

    const sitemap = await (await fetch(`${server.url}/sitemap.xml`)).text();
    const paths = [...sitemap.matchAll(/<loc>([^<]+)/g)].map(([, url]) => new URL(url).pathname);
    paths.push('/sitemap.xml', '/later', '/blogs/own', '/blogs/moved', gone.address, shown.address, '/media/new.png');
    async function state() {
      const site = {};
      for (const path of paths) {
        const reply = await fetch(server.url + path, { redirect: 'manual' });
        site[path] = `${reply.status} ${await reply.text()}`;
      }
      const rows = (from, table) => from.selectFrom(table).selectAll().execute();
      const tables = [rows(content, 'revisions'), rows(content, 'schedules'), rows(db, 'mailings')];
      return { site, tables: await Promise.all([...tables, rows(db, 'campaign_links')]) };
    }
    const before = await state();

    // One body has what any route could want, and each route takes its part. Signing out would end the test.
    const routes = server.desk.rules.filter(
      ({ method, url }) => !['GET', 'HEAD'].includes(method) && !/sign-(in|out)|media\/upload/.test(url),
    );
    const worked = new Set();
    for (const file of [offer, later, alpha, 'vendor.yaml', own])
      for (const { url } of routes) {
        await wren.edit(file, (text) => text.replace(/^(title|name): .*/m, '$1: By the writer'));
        const { id, version, data } = await wren.open(file);
        const oldest = (await wren.list(`history?file=${file}`)).at(-1);
        const body = {
          ...{ file, version, data, drafts: [{ file, version }], id: /reopen|restore/.test(url) ? oldest?.id : id },
          ...{ tab: wren.tab, wish: 'take', hours: 1, name: 'moved', keep: true, at: '2099-01-27T09:30' },
          ...{ address: shown.address, alt: 'Changed', seen: shown.hash, files: { [own]: articleSource('Mine.') } },
          ...{ article: 'alpha', list: 'threat-alerts' },
        };
        const { status } = await wren.ask(url.replace(/:\w+/g, 'x'), body);
        expect(status, `${url} with ${file}`).toBeLessThan(500);
        if (status === 200) worked.add(url);
        // What a route has done to the writer's own draft is undone, so that the next route finds it.
        if (file === own && (await wren.open(own)).state === 'removed') await wren.create(own, articleSource('Mine.'));
      }
    const green = await plainPicture('green');
    expect((await upload(server, wren, { name: 'x.png', replaces: shown.address }, green)).status).toBe(403);
    expect((await upload(server, wren, { name: 'shown.png' }, green)).address).toBe('/media/shown-2.png');
    expect((await upload(server, wren, { name: 'new.png' }, await plainPicture('pink'))).status).toBe(200);

    // Creating needs a free name, which `create` has shown above.
    const open = routes.filter(({ rule, url }) => rule === 'edit' && !url.endsWith('/create')).map(({ url }) => url);
    expect(open.filter((url) => !worked.has(url))).toEqual([]);
    expect(await state()).toEqual(before);
  });

  test('a writer renames and discards only what is theirs and has nothing to do with the site', async () => {
    const { server, asha, wren } = await withWriter(engine);
    const discard = async (file) =>
      (await wren.api('discard', { file, version: (await wren.open(file)).version })).status;
    const rename = async (file, name) => (await wren.api('rename', { file, name })).status;
    await wren.create(own, articleSource('Mine.'));
    await asha.create(offer, fixturePage('/offer', 'By Asha', '/blogs/own'));
    expect(await discard(offer)).toBe(403);

    expect((await asha.schedule(offer, own)).faults).toEqual([]);
    expect([await rename(own, 'moved'), await discard(own)]).toEqual([403, 403]);
    await server.store.content.deleteFrom('schedules').where('document', '=', own).execute();
    expect(await rename(own, 'moved')).toBe(403);
    await asha.api('schedule/cancel', { file: offer });
    expect(await rename(own, 'moved')).toBe(200);
    expect((await wren.open(offer)).text).toContain('/blogs/moved');

    // Typing over a colleague's draft makes it the writer's, so the colleague's words go to History first.
    await wren.edit(offer, (text) => text.replaceAll('By Asha', 'By Wren'));
    expect(await discard(offer)).toBe(200);
    expect((await asha.list(`history?file=${offer}`)).map(({ by }) => by).sort()).toEqual(['asha', 'wren']);

    const moved = 'articles/moved.mdx';
    await asha.publish(moved);
    await asha.api('remove', { file: moved, keep: true });
    expect(await rename(moved, 'again')).toBe(403);
  });
});

test('a writer’s upload cannot fill the gap that a schedule or a colleague’s draft has', async () => {
  const { server, asha, wren } = await withWriter();
  const { content } = server.store;
  await asha.create(offer, fixturePage('/offer', 'Offer', '/media/Prices.pdf'));
  await asha.create(later, fixturePage('/later'));
  await asha.schedule(later);
  const { document, base } = await findDraft(content, later);
  await amend(content, 'schedules', document, { base, data: fixturePage('/later', 'Later', '/media/terms.pdf') });
  await wren.create('pages/own.yaml', fixturePage('/own', 'Own', '/media/guide.pdf'));

  const named = async (who, name, text = name) => (await upload(server, who, { name }, pdf(text))).address;
  expect(await named(wren, 'prices.pdf')).toBe('/media/prices-2.pdf');
  expect(await named(wren, 'terms.pdf')).toBe('/media/terms-2.pdf');
  expect(await named(wren, 'guide.pdf')).toBe('/media/guide.pdf');
  expect(await named(asha, 'terms.pdf', 'The real terms')).toBe('/media/terms.pdf');
});

test('a marketer publishes only the versions that they were shown, and a writer’s drafts are marked to be read', async () => {
  const { asha, wren, visit } = await withWriter();
  await wren.create(later, fixturePage('/later', 'Unseen words'));
  await asha.create(offer, fixturePage('/offer', 'Offer', '/later'));
  const candidates = await asha.list(`candidates?file=${offer}`);
  expect(candidates).toMatchObject([
    { file: offer, toRead: false },
    { file: later, needed: true, toRead: true },
  ]);
  const drafts = candidates.map(({ file, version }) => ({ file, version }));
  expect(JSON.stringify((await asha.api('review', { drafts })).differences)).toContain('Unseen words');

  await wren.edit(later, (text) => text.replaceAll('Unseen', 'Swapped'));
  expect((await asha.api('publish', { drafts })).status).toBe(409);
  expect((await visit('/later')).status).toBe(404);
});

test('the schedule of a marketer who has become a writer does not go live', async () => {
  const { server, asha, visit } = await startEditor();
  await asha.create(later, fixturePage('/later'));
  await asha.schedule(later);
  const changed = await deskApi(server, `people/${asha.id}/roles`, { roles: ['writer'], seen: ['marketer'] });
  expect(changed.status).toBe(200);
  await makeDue(server.store);
  await eventually(async () => expect((await asha.open(later)).schedule.failure).toContain('may no longer publish'));
  expect((await visit('/later')).status).toBe(404);
});
