import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadBuiltSite } from '../src/publishing/built-site';
import { openInstallation, publishEdits } from '../src/publishing/publishing';
import { loadSettings } from '../src/settings/settings';
import { openStore } from '../src/store/store';
import { milliseconds } from './edited-site';
import type { Figure } from './figure';

const pollSeconds = 1;

/** The time until a second instance, with a disk of its own and no renderer running, serves a publish. */
export async function measureFollower(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  const store = await openStore(loadSettings({ DATA_DIR: folder }));
  const first = await openInstallation(folder);
  const figures: Figure[] = [];
  for (const [what, file, change] of [
    ['a changed page', 'pages/home.yaml', { description: 'Followed.' }],
    ['a new brand colour', 'brand.yaml', { colour: '#0b5fff' }],
  ] as const) {
    const second = await loadBuiltSite(join(folder, 'second'));
    await publishEdits(first, store, 'bench', { [file]: { ...first.release.shipped[file], ...change } });
    const seconds = (await milliseconds(() => second.refresh(store))) / 1000;
    figures.push({ name: `A second instance shows ${what}, s`, value: seconds + pollSeconds, atMost: 5 });
    await second.close();
  }
  await Promise.all([first.renderer.close(), store.close()]);
  await rm(folder, { recursive: true });
  return figures;
}
