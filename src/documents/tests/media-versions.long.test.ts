import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { fixturePage } from '../../../test/support/documents';
import { editorFor, startEditor } from '../../../test/support/editor';
import { plainPicture } from '../../../test/support/pictures';
import { startServerOn } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { loadBuiltSite } from '../../publishing/built-site';
import { revisionsOfFile } from '../../publishing/queries/media';
import { buildFolder } from '../../render/build-folder';
import { openFileCache } from '../../render/file-cache';
import { importMedia } from '../../render/media/import-media';
import { siteFolder } from '../../render/snapshot';
import { listEvents } from '../../team/queries/audit';

// Each test publishes several times, and each publish renders the site.
vi.setConfig({ testTimeout: 180_000 });

const [offer, other] = ['pages/offer.yaml', 'pages/other.yaml'];

/** Pictures are told apart by their width. */
const widthOf = async (bytes) => (await sharp(bytes).metadata()).width;

function libraryFor(server, person) {
  const read = async (path) => JSON.parse((await person.ask(`/api/media${path}`)).text);
  async function upload(name, content, more = {}) {
    const reply = await fetch(
      new URL(`/api/media/upload?${new URLSearchParams({ name, ...more })}`, server.desk.listeningUrl),
      {
        method: 'POST',
        headers: { ...person.headers, 'content-type': 'application/octet-stream' },
        body: typeof content === 'number' ? await plainPicture('teal', content) : content,
      },
    );
    return reply.json();
  }
  async function change(name, body) {
    const { status, text } = await person.ask(`/api/media/${name}`, body);
    return { status, ...JSON.parse(text) };
  }
  return {
    upload,
    change,
    replace: ({ address }, content) => upload(address.slice('/media/'.length), content, { replaces: address }),
    list: () => read(''),
    deleted: () => read('/deleted'),
    versions: ({ address }) => read(`/versions?address=${address}`),
  };
}

function pageWith(path, pictures, href = '/') {
  const page = fixturePage(path, 'A fixture', href);
  const blocks = pictures.map(({ address }) => ({ type: 'picture', image: { src: address, alt: 'A picture' } }));
  return { ...page, blocks: [...page.blocks, ...blocks] };
}

async function save(person, file, data, replace = false) {
  const { id, version } = await person.open(file);
  await person.api('save', { id, data, version, tab: person.tab, replace });
}

async function publish(person, file, data) {
  await save(person, file, data);
  await person.publish(file);
  return (await person.list(`history?file=${file}`))[0].id;
}

/** The address and the width of each picture that a visitor gets on a page. */
async function picturesOn({ url }, path) {
  const html = await (await fetch(url + path)).text();
  const addresses = [...html.matchAll(/<img[^>]* src="(\/media\/[^"]+)"/g)].map(([, address]) => address);
  return Promise.all(
    addresses.map(async (each) => `${each} ${await widthOf(await (await fetch(url + each)).bytes())}`),
  );
}

const statesIn = async (person, file, id) =>
  (await person.api(`version?file=${file}&id=${id}`)).media.map(({ state }) => state);

onEachDatabase((engine) => {
  test('a replacement and a deletion are undone once, and never over a later change', async () => {
    const { server, visit, asha } = await startEditor(engine);
    const [mine, his] = [libraryFor(server, asha), libraryFor(server, await editorFor(server, 'ravi'))];
    const both = (name, body) => Promise.all([mine, his].map((each) => each.change(name, body)));
    const first = await mine.upload('a.png', 601);
    const { address } = first;
    await mine.change('describe', { address, alt: 'Teal' });

    const second = await mine.replace(first, 602);
    const [earlier] = await mine.versions(first);
    expect(earlier).toMatchObject({
      hash: first.hash,
      ended: { event: 'Replaced', by: expect.stringContaining('asha') },
    });
    expect(await widthOf((await asha.ask(earlier.copy.url)).bytes)).toBe(601);
    expect(await widthOf((await asha.ask(earlier.copy.thumbnail)).bytes)).toBe(480);
    expect(await both('restore', { address, seen: second.hash })).toEqual([{ status: 200 }, { status: 200 }]);
    expect(await mine.list()).toEqual([{ ...first, alt: 'Teal' }]);

    await mine.replace(first, 602);
    const third = await his.replace(first, 603);
    const late = await mine.change('restore', { address, seen: second.hash });
    expect(late).toEqual({ status: 409, error: expect.stringMatching(/ravi.* has changed this file since/) });
    expect(await mine.change('restore', { address, seen: third.hash, hash: 'f'.repeat(64) })).toHaveProperty(
      'status',
      409,
    );

    expect(await both('delete', { address })).toEqual([{ status: 200 }, { status: 200 }]);
    expect([await mine.list(), (await asha.ask(address)).status]).toEqual([[], 404]);
    expect(await mine.deleted()).toMatchObject([{ address, alt: 'Teal', width: 603 }]);
    await save(asha, offer, pageWith('/offer', [first]));
    expect((await asha.send('publish', [offer])).faults).toMatchObject([
      { message: expect.stringContaining('put it back from Media') },
    ]);
    await both('restore', { address, seen: null });
    expect(await mine.list()).toMatchObject([{ address, alt: 'Teal', width: 603, isPublic: false }]);
    expect(await mine.deleted()).toEqual([]);
    for (const path of [address, earlier.copy.url, third.thumbnail]) expect((await visit(path)).status).toBe(404);

    const revisions = await revisionsOfFile(server.store.content, 'media/a.png');
    expect(revisions.map(({ data }) => JSON.parse(data)?.hash)).toEqual(
      [first, second, first, second, third, {}, third].map(({ hash }) => hash),
    );
    const events = (await listEvents(server.store.db, {}, { limit: 50 })).filter(({ detail }) => detail === address);
    expect(events.map(({ action }) => action.replace('media-', '')).join(' ')).toBe(
      'restored deleted replaced replaced restored replaced',
    );
  });

  test('a version is restored with its pictures, and no other page changes', async () => {
    const { server, visit, asha } = await startEditor(engine);
    const library = libraryFor(server, asha);
    const [deleted, own, shared] = [
      await library.upload('deleted.png', 601),
      await library.upload('own.png', 602),
      await library.upload('shared.png', 603),
    ];
    const sheet = await library.upload('prices.txt', 'Old prices');
    await library.change('describe', { address: shared.address, alt: 'Shared' });
    const id = await publish(asha, offer, pageWith('/offer', [deleted, own, shared], sheet.address));
    await publish(asha, other, pageWith('/other', [shared]));
    await publish(asha, offer, pageWith('/offer', [own]));
    await library.change('delete', { address: deleted.address });
    for (const [item, content] of [
      [own, 612],
      [shared, 613],
      [sheet, 'New prices'],
    ])
      await library.replace(item, content);
    expect(await statesIn(asha, offer, id)).toEqual(['replaced-download', 'deleted', 'replaced', 'shared']);

    const restore = () => asha.api('restore', { file: offer, id });
    for (const reply of await Promise.all([restore(), restore()])) expect(reply).toEqual({ status: 200, faults: [] });
    expect(await picturesOn(server, '/offer')).toEqual([
      '/media/deleted.png 601',
      '/media/own.png 602',
      '/media/shared-2.png 603',
    ]);
    expect(await picturesOn(server, '/other')).toEqual(['/media/shared.png 613']);
    expect((await visit(sheet.address)).text).toBe('New prices');
    expect(await library.list()).toHaveLength(5);
    expect((await library.list())[0]).toMatchObject({ address: '/media/shared-2.png', alt: 'Shared', width: 603 });
    expect(await asha.list(`history?file=${offer}`)).toHaveLength(3);
  });
});

test('a version that is opened as a draft has its pictures, and the site waits for it to be published', async () => {
  const { server, visit, asha } = await startEditor();
  const library = libraryFor(server, asha);
  const [deleted, own] = [await library.upload('deleted.png', 601), await library.upload('own.png', 602)];
  const id = await publish(asha, offer, pageWith('/offer', [deleted, own]));
  await publish(asha, offer, pageWith('/offer', [own]));
  await library.change('delete', { address: deleted.address });
  await library.replace(own, 612);

  const { data } = await asha.api('reopen', { file: offer, id });
  expect(await picturesOn(server, '/offer')).toEqual(['/media/own.png 612']);
  expect((await visit(deleted.address)).status).toBe(404);
  await publish(asha, offer, data);
  expect(await picturesOn(server, '/offer')).toEqual(['/media/deleted.png 601', '/media/own-2.png 602']);
});

test('pictures whose bytes an earlier release deleted are named, and break no page', async () => {
  const { server, asha } = await startEditor();
  const library = libraryFor(server, asha);
  const [deleted, replaced] = [await library.upload('deleted.png', 601), await library.upload('replaced.png', 602)];
  const withBoth = await publish(asha, offer, pageWith('/offer', [deleted, replaced]));
  const withOne = await publish(asha, offer, pageWith('/offer', [replaced]));
  await publish(asha, offer, pageWith('/offer', []));
  await library.change('delete', { address: deleted.address });
  await library.replace(replaced, 612);
  const { content } = server.store;
  await content.deleteFrom('media_files').where('hash', 'in', [deleted.hash, replaced.hash]).execute();
  await content.deleteFrom('media_library').where('hash', '=', deleted.hash).execute();

  expect(await library.deleted()).toMatchObject([{ address: deleted.address, bytes: 0 }]);
  expect(await library.versions(replaced)).toEqual([{ hash: replaced.hash, ended: expect.anything() }]);
  expect((await asha.ask(`${deleted.address}?version=${deleted.hash}`)).status).toBe(404);
  const refused = await library.change('restore', { address: deleted.address, seen: null });
  expect(refused).toEqual({ status: 409, error: expect.stringContaining('no longer kept') });

  expect(await statesIn(asha, offer, withBoth)).toEqual(['deleted-lost', 'replaced-lost']);
  const { faults } = await asha.api('restore', { file: offer, id: withBoth });
  expect(faults).toMatchObject([{ message: expect.stringContaining('deleted.png" is not in the media library') }]);
  expect(await asha.api('restore', { file: offer, id: withOne })).toEqual({ status: 200, faults: [] });
  expect(await picturesOn(server, '/offer')).toEqual(['/media/replaced.png 612']);
});

test('a shipped file can be replaced, deleted and put back', async () => {
  const [env, build] = [await scratchEnv(), scratchFolder()];
  cpSync(siteFolder(buildFolder()), siteFolder(build), { recursive: true });
  const linked = readdirSync(buildFolder()).filter((name) => !readdirSync(build).includes(name));
  for (const name of linked) symlinkSync(join(buildFolder(), name), join(build, name));
  const { hash } = await importMedia(openFileCache(siteFolder(build), [], ''), 'a.png', await plainPicture('red', 300));
  const site = await loadBuiltSite(env.DATA_DIR, build);
  site.installation.release.shipped['media/a.png'] = { hash };
  const server = { ...(await startServerOn(env, site)), store: await storeAt(env) };
  const asha = await editorFor(server, 'asha');
  const library = libraryFor(server, asha);
  const [shipped] = await library.list();
  const { address } = shipped;

  await library.change('delete', { address });
  expect(await library.deleted()).toMatchObject([{ address, width: 300 }]);
  await library.change('restore', { address, seen: null });
  const replaced = await library.replace(shipped, 602);
  const [{ copy }] = await library.versions(shipped);
  expect(await widthOf((await asha.ask(copy.thumbnail)).bytes)).toBe(300);
  await library.change('restore', { address, seen: replaced.hash, hash });
  expect(await library.list()).toEqual([shipped]);
  expect(await widthOf((await asha.ask(address)).bytes)).toBe(300);
});
