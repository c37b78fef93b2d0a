import { Readable } from 'node:stream';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { asData } from '../../../test/support/data';
import { fixturePage } from '../../../test/support/documents';
import { runCli, serve } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { twoStores } from '../../../test/support/two-stores';
import { isOutdated } from '../../documents/drafts';
import { findDraft } from '../../documents/queries/drafts';
import { listSchedules } from '../../documents/queries/schedules';
import { readLibrary } from '../../publishing/media-files';
import { readMedia } from '../../publishing/queries/revisions';
import { storeUpload, uploadNamer } from '../../publishing/uploads';
import { mediaIn } from '../../render/references';
import { readContentRows } from '../content-rows';
import { restore } from '../restore';

// Each restore checks the whole site several times.
vi.setConfig({ testTimeout: 180_000 });

const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name) => `pages/${name}.yaml`);
const [alpha, beta, gamma] = ['alpha', 'beta', 'gamma'].map((name) => `articles/${name}.mdx`);
const page = (name, title, href?) => fixturePage(`/${name}`, title, href);
const article = (title, body = 'Some words.', tag = 'Fixture') =>
  asData(
    alpha,
    `---\ntitle: ${title}\ndescription: For tests.\npublished: 2025-01-01\ntags: [${tag}]\n---\n\n${body}\n`,
  );
const tags = ({ shipped }, ...more) => ({ 'tags.yaml': { tags: [...shipped['tags.yaml'].tags, 'Fixture', ...more] } });
const saying = (text) => expect.stringContaining(text);

async function upload({ installation, store }, name, background) {
  const bytes = await sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();
  const stored = await storeUpload(installation, store, { name }, Readable.from([bytes]));
  return (await uploadNamer(installation, store))(name, stored);
}

onEachDatabase((engine) => {
  test('the newer version of each document stays live, and the history has both sides in order', async () => {
    const { here, other } = await twoStores(engine);
    await other.publish({ [a]: page('a', 'A1'), [b]: page('b', 'B1'), [c]: page('c', 'C1'), [d]: page('d', 'D1') });
    await here.publish({ [a]: page('a', 'A2'), [b]: page('b', 'B2'), [c]: page('c', 'C2') });
    await other.publish({ [a]: page('a', 'A3'), [b]: page('b', 'B3') });
    await here.publish({ [a]: page('a', 'A4'), [c]: null });

    expect(await here.restoreFrom(await other.backup())).toEqual({
      [a]: saying("backup's version is in History"),
      [b]: saying("store's version is in History"),
      [c]: saying("backup's version is in History"),
    });
    expect(await Promise.all([a, b, c, d].map(here.history))).toEqual([
      ['*A4', 'A3', 'A2', 'A1'],
      ['*B3', 'B2', 'B1'],
      ['removed', 'C2', 'C1'],
      ['*D1'],
    ]);
  });

  test('renames on either side leave each document one name, and its whole history', async () => {
    const { here, other } = await twoStores(engine);
    const [delta, epsilon] = ['articles/delta.mdx', 'articles/epsilon.mdx'];
    await other.publish({ ...tags(other), [alpha]: article('Old'), [gamma]: article('Shared') });
    await here.restoreFrom(await other.backup());
    await other.rename(alpha, beta);
    await other.publish({ [alpha]: article('Second at alpha'), [gamma]: article('Edited') });
    await other.publish({ [epsilon]: article('Wants the name') });
    await here.rename(gamma, epsilon);
    await here.publish({ [delta]: article('Own') });

    expect(await here.restoreFrom(await other.backup())).toEqual({
      [epsilon]: saying('changed or removed here later'),
      'articles/epsilon-2.mdx': saying('another document has this name'),
    });
    expect(await Promise.all([alpha, beta, epsilon, 'articles/epsilon-2.mdx'].map(here.history))).toEqual([
      ['*Second at alpha'],
      ['*Old', 'Old'],
      ['*Shared', 'Edited', 'Shared'],
      ['removed', 'Wants the name'],
    ]);
    expect((await here.published()).renamed).toEqual({ [gamma]: epsilon });
  });

  test('of two drafts the newer stays, and no draft replaces a version that its writer has not seen', async () => {
    const { here, other } = await twoStores(engine);
    const [e, f] = ['pages/e.yaml', 'pages/f.yaml'];
    await other.publish({ [d]: page('d', 'D1') });
    await here.draft(b, page('b', 'B1'), { batch: 'own' });
    await other.draft(a, page('a', 'A1'), {});
    await other.draft(b, page('b', 'B2'), {});
    await other.draft(c, page('c', 'C1'));
    await other.draft(e, page('e', 'E1'), { batch: 'overdue', due_at: '2020-01-01T00:00:00.000Z' });
    await other.draft(f, page('f', 'F1'), { batch: 'waiting' });
    await here.draft(a, page('a', 'A2'));
    await here.publish({ [c]: page('c', 'C2') });
    await here.draft(d, page('d', 'D2'));

    expect(Object.keys(await here.restoreFrom(await other.backup())).sort()).toEqual([a, b, c, d, e]);
    expect(await here.drafts()).toEqual({ [a]: 'A2', [b]: 'B2', [d]: 'D2', [e]: 'E1', [f]: 'F1' });
    expect(await Promise.all([a, b, c, d].map(here.history))).toEqual([['A1'], ['B1'], ['*C2', 'C1'], ['*D1']]);
    expect(isOutdated(await here.published(), await findDraft(here.store.content, d))).toBe(true);
    const schedules = await listSchedules(here.store.content);
    expect(Object.fromEntries(schedules.map(({ path, failure }) => [path, failure]))).toEqual({
      [b]: saying('other drafts'),
      [e]: saying('had passed'),
      [f]: null,
    });
  });

  test('two pictures with one name both stay on their pages, and a deleted or replaced one does not return', async () => {
    const { here, other } = await twoStores(engine);
    const showing = (title) => article(title, '![The team](/media/team.png)\n\n`/media/team.png`');
    const [gone, old] = [await upload(other, 'gone.png', 'black'), await upload(other, 'logo.png', 'white')];
    await other.publish({ ...tags(other), [gone.file]: { hash: gone.hash }, [old.file]: { hash: old.hash } });
    await here.restoreFrom(await other.backup());
    const [red, blue] = [await upload(other, 'team.png', 'red'), await upload(here, 'team.png', 'blue')];
    await other.publish({ [red.file]: { hash: red.hash }, [alpha]: showing('Red') });
    await other.draft(alpha, showing('Red again'));
    await other.publish({ [gamma]: article('Uses the deleted', 'Words.\n\n![Gone](/media/gone.png)') });
    await here.publish({ [blue.file]: { hash: blue.hash }, [beta]: showing('Blue') });
    await here.publish({ [gone.file]: null, [old.file]: { hash: blue.hash } });

    expect(await here.restoreFrom(await other.backup())).toEqual({
      [red.file]: saying("The backup's is now media/team-"),
      [gamma]: saying('media library'),
    });
    const published = await here.published();
    const shown = (data) => mediaIn(alpha, data).map((file) => published.sources[file].hash);
    const draft = await findDraft(here.store.content, alpha);
    expect([published.sources[alpha], draft.data, published.sources[beta]].map(shown)).toEqual([
      [red.hash],
      [red.hash],
      [blue.hash],
    ]);
    expect(JSON.stringify(draft.data)).toContain('"text":"/media/team.png"');
    expect(isOutdated(published, draft)).toBe(false);
    const hashes = (await readLibrary(here.store, here.installation.build, published))
      .filter(({ added_at }) => added_at)
      .map(({ hash }) => hash);
    expect(hashes.sort()).toEqual([red.hash, blue.hash, blue.hash].sort());
    for (const { hash } of [gone, old, red]) expect(await readMedia(here.store.content, hash)).toBeDefined();
  });

  test('a restore that fails while writing changes no document, and a second one finishes it', async () => {
    const { here, other } = await twoStores(engine);
    await other.publish({ [a]: page('a', 'A1') });
    await other.draft(b, page('b', 'Trap'));
    await here.publish({ [a]: page('a', 'A2') });
    const [file, { content }] = [await other.backup(), here.store];
    await sql`alter table drafts add column trap integer constraint trap check (trap is not null)`.execute(content);
    const before = await readContentRows(content);

    await expect(restore(here.store, file)).rejects.toThrow('trap');

    expect(await readContentRows(content)).toEqual(before);
    await sql`alter table drafts drop column trap`.execute(content);
    await here.restoreFrom(file);
    expect([await here.history(a), await here.drafts()]).toEqual([['*A2', 'A1'], { [b]: 'Trap' }]);
  });
});

test('a newer backup of the same store is followed, whatever its clock said', async () => {
  const { here, other } = await twoStores();
  await other.publish({ [a]: page('a', 'A1'), [b]: page('b', 'B1') });
  await here.restoreFrom(await other.backup());
  vi.setSystemTime(Date.now() - 3_600_000);
  await other.publish({ [a]: page('a', 'A2'), [b]: null });

  expect(await here.restoreFrom(await other.backup())).toEqual({});
  expect([(await here.live(a)).title, await here.live(b)]).toEqual(['A2', undefined]);
});

test('restored documents that the newer site cannot take are set aside, with those that need them', async () => {
  const { here, other } = await twoStores();
  const redirects = ({ shipped }, from) => ({
    'redirects.csv': { rows: [...shipped['redirects.csv'].rows, { from, to: '/' }] },
  });
  const menus = JSON.parse(JSON.stringify(other.shipped['menus.yaml']).replace('"/about"', '"/d"'));
  await other.publish({
    ...{ ...tags(other, 'Lost'), 'menus.yaml': menus, [alpha]: article('Tagged', 'Words.', 'Lost') },
    ...{ [a]: page('same', 'Older'), [c]: page('moved', 'Under a redirect'), [d]: page('d', 'D1', '/blogs/alpha') },
    ...{ 'pages/e.yaml': page('e', 'E1', '/f'), 'pages/f.yaml': page('f', 'F1', '/e') },
  });
  await here.publish({ ...tags(here), ...redirects(here, '/moved'), [b]: page('same', 'Newer') });

  expect(await here.restoreFrom(await other.backup())).toEqual({
    'tags.yaml': saying('here later'),
    [alpha]: saying('Lost'),
    [a]: saying('has the address /same too'),
    [c]: saying('/moved is still a page'),
    [d]: saying('"/blogs/alpha" leads to no page'),
    'menus.yaml': saying('"/d" leads to no page'),
  });
  const { changes } = await here.published();
  expect(Object.keys(changes).sort()).toEqual([b, 'pages/e.yaml', 'pages/f.yaml', 'redirects.csv', 'tags.yaml']);
  expect(await here.history(a)).toEqual(['removed', 'Older']);
});

test('a removal or a vendor file from the backup does not break the pages that only the store has', async () => {
  const { here, other } = await twoStores();
  const vendor = other.shipped['vendor.yaml'];
  await other.publish({ [a]: page('a', 'A1'), [b]: page('b', 'B1'), [d]: page('{slug}-offer', 'D1') });
  await here.restoreFrom(await other.backup());
  await other.publish({ [a]: null, [b]: null, 'vendor.yaml': { ...vendor, name: 'Another' } });
  const link = `/${vendor.name.toLowerCase()}-offer`;
  await here.publish({ [c]: page('c', 'C1', '/a'), 'pages/e.yaml': page('e', 'E1', link) });

  expect(await here.restoreFrom(await other.backup())).toEqual({
    [a]: saying('had it removed, but it stays'),
    'vendor.yaml': saying(`"${link}" leads to no page`),
  });
  expect(await Promise.all([a, b, 'vendor.yaml'].map(here.live))).toEqual([page('a', 'A1'), undefined, vendor]);
});

test('a running server shows what was restored behind its newest revision, and the command lists the rest', async () => {
  const { here, other } = await twoStores();
  await other.publish({ [a]: page('a', 'Restored'), [b]: page('same', 'Older') });
  await here.publish({ [c]: page('same', 'Newer') });
  const { url } = await serve(here.env);
  const shows = (path, text) =>
    eventually(async () => expect(await (await fetch(url + path)).text()).toContain(text), 60_000);
  await shows('/same', 'Newer');

  const { code, stdout } = await runCli(['restore', await other.backup()], here.env);

  expect(code).toBe(0);
  expect(stdout).toMatch(/pages\/b\.yaml\n.*in History.*\n.*has the address \/same too.*Open as draft/s);
  await shows('/a', 'Restored');
  await shows('/same', 'Newer');
});
