import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { asSources } from '../../../test/support/data';
import { fixturePage, writeDocuments } from '../../../test/support/documents';
import { runCli, serve } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { hashOf } from '../../render/file-cache';
import { loadBuiltSite } from '../built-site';
import { pruneCache } from '../prune-cache';
import { readPublished } from '../published';
import { checkEdits, publishEdits } from '../publishing';
import { saveMedia } from '../queries/revisions';

const filters = '<feTurbulence baseFrequency="0.01" numOctaves="9"/><feGaussianBlur stdDeviation="40"/>'.repeat(40);
const costlySvg = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900"><filter id="f">${filters}</filter>${'<rect width="900" height="900" filter="url(#f)"/>'.repeat(300)}</svg>`;

const token = 'a-token-for-this-test-only';
const childrenOf = ({ pid }) => `${execFileSync('ps', ['-o', 'pid=', '--ppid', `${pid}`])}`.match(/\d+/g).map(Number);

async function openSite() {
  const env = await scratchEnv();
  const [store, site] = [await storeAt(env), await loadBuiltSite(env.DATA_DIR)];
  onTestFinished(site.close);
  const publish = (edits) => publishEdits(site.installation, store, 'test', edits).then(() => site.refresh(store));
  const textAt = async (path) => `${await site.served().fileAt(path).read('identity')}`;
  return { env, store, site, publish, textAt };
}

test('a picture that costs too much is stopped and named, and a publish beside it goes live', async () => {
  const { env, store, publish, textAt } = await openSite();
  const hash = hashOf(costlySvg);
  await saveMedia(store.content, hash, Buffer.from(costlySvg));
  const covered = asSources({ 'articles/a.md': articleSource('Words.', { cover: '/media/costly.svg' }) });
  const [refused, imported] = await Promise.all([
    publish({ ...covered, 'media/costly.svg': { hash } }).catch(({ faults }) => faults),
    writeDocuments(scratchFolder(), { 'media/new.svg': costlySvg }).then((folder) =>
      runCli(['content', 'import', folder], env),
    ),
    publish({ 'pages/offer.yaml': fixturePage('/offer', 'Zebracorns') }),
  ]);
  expect(refused).toEqual([{ file: 'media/costly.svg', message: expect.stringContaining('takes too much time') }]);
  expect(imported.stderr).toMatch(/media\/new\.svg: takes too much time/);
  expect(await textAt('/offer')).toContain('Zebracorns');
});

test('a renderer that is killed in the middle of a publish loses nothing', async () => {
  const env = await scratchEnv();
  const server = await serve({ ...env, DESK_TOKEN: token });
  const desk = await eventually(() => server.output.stdout.match(/http:\/\/[^\s/]+/g)[1].toString());
  const post = (colour) =>
    fetch(`${desk}/api/content`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ files: { 'brand.yaml': `colour: "${colour}"` } }),
    });

  for (const [colour, delayMs] of [
    ['#0b5fff', 0],
    ['#007a5e', 150],
    ['#b3261e', 400],
  ]) {
    const reply = post(colour);
    const [pid] = await eventually(() => childrenOf(server));
    setTimeout(() => process.kill(pid, 'SIGKILL'), delayMs);
    expect((await reply).status).toBe(200);
    for (const path of ['/', '/about']) expect(await (await fetch(server.url + path)).text()).toContain(colour);
    await eventually(() => expect(existsSync(`/proc/${pid}`)).toBe(false));
  }
});

test('a picture that is being drawn stops when its server is killed', async () => {
  const env = await scratchEnv();
  const server = await serve({ ...env, DESK_TOKEN: token });
  const desk = await eventually(() => server.output.stdout.match(/http:\/\/[^\s/]+/g)[1].toString());
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
  fetch(`${desk}/api/media/upload?name=costly.svg`, { method: 'POST', headers, body: costlySvg }).catch(() => {});
  const secondsOf = (pid) => Number(execFileSync('ps', ['-o', 'cputimes=', `${pid}`]));
  const [pid] = await eventually(() => childrenOf(server));
  await eventually(() => expect(secondsOf(pid)).toBeGreaterThan(1));
  await server.stop('SIGKILL');
  // Where nothing reaps orphans, an ended one stays listed as a zombie.
  await eventually(() => expect(`${spawnSync('ps', ['-o', 'state=', `${pid}`]).stdout}`).toMatch(/^(Z|$)/));
});

test('pruning removes what the site does not use, and a draft that was checked before it can still be published', async () => {
  const { env, store, site, publish, textAt } = await openSite();
  await publish({ 'pages/offer.yaml': fixturePage('/offer', 'First') });
  const first = site.served().snapshot.files.get('/offer').name;
  await publish({ 'pages/offer.yaml': fixturePage('/offer', 'Second') });
  const image = await site.served().fileAt('/share/offer.png').read('identity');
  const draft = { 'pages/draft.yaml': fixturePage('/draft', 'Zebracorns') };
  await checkEdits(site.installation, await readPublished(store, site.installation.release), draft);
  const stray = join(env.DATA_DIR, 'site/files/killed.partial');
  writeFileSync(stray, '');

  await pruneCache(env.DATA_DIR);
  expect([existsSync(stray), site.served().database.has(first)]).toEqual([true, true]);
  await pruneCache(env.DATA_DIR, Date.now() + 60 * 60_000);
  expect([existsSync(stray), site.served().database.has(first), existsSync(image)]).toEqual([false, false, true]);
  await publish(draft);
  expect(await textAt('/draft')).toContain('Zebracorns');
  expect(await textAt('/offer')).toContain('Second');
});
