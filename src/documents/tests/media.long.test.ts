import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fixturePage, writeDocuments } from '../../../test/support/documents';
import { heicPhoto, phonePhoto, plainPicture } from '../../../test/support/pictures';
import { runCli, serve } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { documentAt } from '../../../test/support/shipped-content';
import { onEachDatabase, scratchEnv, scratchFolder } from '../../../test/support/stores';

const token = 'a-token-for-the-media-tests';
const authorization = `Bearer ${token}`;

async function serveLibrary(env) {
  const server = await serve({ ...env, DESK_TOKEN: token });
  const desk = await eventually(() => new URL(server.output.stdout.match(/http:\S+/g)[1]).origin);
  async function post(path, type, body) {
    const reply = await fetch(`${desk}/api/media/${path}`, {
      method: 'POST',
      headers: { authorization, 'content-type': type },
      body,
    });
    return { status: reply.status, ...(await reply.json()) };
  }
  const read = (path) => fetch(desk + path, { headers: { authorization } });
  return {
    desk,
    pid: server.pid,
    read,
    visit: (path) => fetch(server.url + path),
    list: async () => (await read('/api/media')).json(),
    change: (path, body) => post(path, 'application/json', JSON.stringify(body)),
    upload: (name, bytes, more = {}) =>
      post(`upload?${new URLSearchParams({ name, ...more })}`, 'application/octet-stream', bytes),
  };
}

const importing = async (documents, env) =>
  runCli(['content', 'import', await writeDocuments(scratchFolder(), documents)], env);
const pageShowing = (...images) => {
  const page = fixturePage('/shown');
  return {
    'pages/shown.yaml': { ...page, blocks: [...page.blocks, ...images.map((image) => ({ type: 'picture', image }))] },
  };
};
const factsOf = async (reply) => sharp(await (await reply).bytes()).metadata();

onEachDatabase((engine) => {
  test('a picture is private until a page shows it, survives a backup, and can be replaced and deleted', async () => {
    const env = await scratchEnv(engine);
    const library = await serveLibrary({ ...env, ...(env.DATABASE_URL && { DATA_DIR: scratchFolder() }) });
    const { address, thumbnail } = await library.upload('Team (Pune).JPEG', await phonePhoto());
    expect(address).toBe('/media/team-pune.jpg');
    const spare = await library.upload('team pune', await phonePhoto(800, 600));
    expect(spare.address).toBe('/media/team-pune-2.jpg');
    expect((await library.upload('again.jpg', await phonePhoto())).address).toBe(address);
    await library.change('describe', { address, alt: ' The\nteam ' });
    for (const path of [address, thumbnail]) {
      const replies = [await library.visit(path), await fetch(library.desk + path), await library.read(path)];
      expect(replies.map(({ status }) => status)).toEqual([404, 401, 200]);
    }

    const undescribed = await importing(pageShowing({ src: address }), env);
    expect(undescribed.stderr).toMatch(/shown\.yaml:\d+: blocks > 2 > image > alt: needs alt text/);
    const unknown = await importing(pageShowing({ src: '/media/none.jpg', alt: 'None' }), env);
    expect(unknown.stderr).toMatch(/blocks > 2 > image > src: .*is not in the media library/);

    const draft = `---\ntitle: Held\ndescription: Held.\npublished: 2025-01-01\ntags: [Held]\ndraft: true\ncover: ${spare.address}\n---\n\nText.\n`;
    const imported = { src: '/media/From a phone.jpg', alt: 'Imported' };
    const documents = {
      ...pageShowing({ src: address, alt: 'The team' }, imported),
      'media/From a phone.jpg': await phonePhoto(400, 300),
    };
    const { tags } = documentAt('content/tags.yaml');
    const published = await importing(
      { ...documents, 'articles/held.md': draft, 'tags.yaml': { tags: [...tags, 'Held'] } },
      env,
    );
    expect(published).toMatchObject({ code: 0, stderr: '' });
    await eventually(async () => expect((await library.visit(thumbnail)).status).toBe(200));
    expect(await factsOf(library.visit(address))).toMatchObject({ width: 1200, height: 1600 });
    for (const path of [address, imported.src]) expect(await factsOf(library.visit(path))).not.toHaveProperty('exif');
    for (const path of [spare.address, spare.thumbnail]) expect((await library.visit(path)).status).toBe(404);
    const refused = await library.change('delete', { address });
    expect(refused).toEqual({ status: 409, error: expect.stringContaining('still used in: A fixture') });

    await library.upload('unused.png', await plainPicture('green'));
    const [backup, elsewhere] = [join(scratchFolder(), 'backup.db'), await scratchEnv()];
    await runCli(['backup', backup], env);
    await runCli(['restore', backup], elsewhere);
    const restored = await serveLibrary(elsewhere);
    await eventually(async () => expect(await restored.list()).toEqual(await library.list()));
    expect(await restored.list()).toContainEqual(expect.objectContaining({ address, alt: 'The team', isPublic: true }));
    for (const item of await restored.list()) expect((await restored.read(item.thumbnail)).status).toBe(200);

    await library.upload('new.png', await plainPicture('teal'), { replaces: address });
    expect(await factsOf(library.visit(address))).toMatchObject({ format: 'jpeg', width: 600 });
    expect(await (await library.visit('/shown')).text()).toContain('width="600" height="400"');
    expect((await library.visit(thumbnail)).status).toBe(404);

    await runCli(['content', 'remove', 'pages/shown.yaml'], env);
    expect(await library.change('delete', { address })).toEqual({ status: 200 });
    for (const reply of [library.visit(address), library.read(address)]) expect((await reply).status).toBe(404);
    const out = scratchFolder();
    await runCli(['content', 'export', out], env);
    expect(readdirSync(join(out, 'media')).sort()).toEqual(['From a phone.jpg', 'team-pune-2.jpg']);
    expect((await library.upload('team pune', await phonePhoto(640, 480))).address).toBe('/media/team-pune-3.jpg');
  }, 120_000);
});

test('an invalid upload is refused with its cause, and leaves nothing behind', async () => {
  const env = await scratchEnv();
  const library = await serveLibrary(env);
  // No byte of the body is ever sent.
  const headers = { authorization, 'content-type': 'application/octet-stream', 'content-length': 26 * 1024 * 1024 };
  const huge = request(`${library.desk}/api/media/upload?name=huge.png`, { method: 'POST', headers });
  huge.on('error', () => {}).flushHeaders();
  expect((await once(huge, 'response'))[0].statusCode).toBe(413);
  huge.destroy();

  for (const [name, bytes, cause] of [
    ['IMG_1.HEIC', heicPhoto, 'Export it as JPEG'],
    ['page.html', '<script></script>', 'not a kind of file that the library takes'],
    ['deck.pdf', '<html>', 'is not a PDF'],
  ])
    expect(await library.upload(name, bytes)).toEqual({ status: 422, error: expect.stringContaining(`${cause}`) });
  const { code, stderr } = await importing(
    { 'media/good.png': await plainPicture('red'), 'media/a.heic': heicPhoto },
    env,
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining('media/a.heic: is a HEIC photo')]);
  expect(await library.list()).toEqual([]);
});

test.runIf(process.platform === 'linux')(
  'uploads that cannot be written are answered, and hold up no later one',
  async () => {
    const library = await serveLibrary(await scratchEnv());
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${library.pid}`, `--fsize=${bytes}:`]);
    limitFiles(1_000_000);
    for (let count = 0; count < 4; count++)
      expect((await library.upload('long.txt', Buffer.alloc(4_000_000, 'a'))).status).toBe(507);
    limitFiles('unlimited');
    expect((await library.upload('short.txt', 'a')).status).toBe(200);
  },
);
