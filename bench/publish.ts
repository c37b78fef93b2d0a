import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Sources } from '../src/content/data';
import { loadBuiltSite } from '../src/publishing/built-site';
import { openInstallation, publishEdits } from '../src/publishing/publishing';
import type { Changes } from '../src/render/snapshot';
import { loadSettings } from '../src/settings/settings';
import { openStore } from '../src/store/store';
import { paragraph } from '../test/support/rich-text';
import { type Figure, median } from './figure';

const rounds = 5;

const scratch = () => mkdtemp(join(tmpdir(), 'xdr-site-bench-'));

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Nine renamed copies of each shipped article, without the `front` field that features it on the blog index. */
function nineCopies(shipped: Sources): Changes {
  const articles = Object.entries(shipped).filter(([file]) => file.startsWith('articles/'));
  return Object.fromEntries(
    articles.flatMap(([file, { front, ...data }]) =>
      Array.from({ length: 9 }, (_, copy) => [file.replace('.md', `-${copy}.md`), data]),
    ),
  );
}

/** Seconds from a publish until the server has the page: the slower of the medians for a page and an article. */
async function editSeconds(tenfold: boolean): Promise<number> {
  const dataDir = await scratch();
  const store = await openStore(loadSettings({ DATA_DIR: dataDir }));
  try {
    const [installation, site] = [await openInstallation(dataDir), await loadBuiltSite(dataDir)];
    const { shipped } = installation.release;
    const publish = (edits: Changes) =>
      publishEdits(installation, store, 'bench', edits).then(() => site.refresh(store));
    const article = Object.keys(shipped).find((file) => file.startsWith('articles/')) ?? '';
    const edits = (round: number): Changes[] => [
      { 'pages/home.yaml': { ...shipped['pages/home.yaml'], description: `Edit ${round}.` } },
      { [article]: { ...shipped[article], body: [...shipped[article].body, paragraph(`Edit ${round}.`)] } },
    ];

    await publish({ ...edits(0)[0], ...(tenfold && nineCopies(shipped)) });
    const times: number[][] = [[], []];
    for (let round = 1; round <= rounds; round++)
      for (const [kind, edit] of edits(round).entries()) times[kind]?.push(await seconds(() => publish(edit)));
    return Math.max(...times.map(median));
  } finally {
    await store.close();
    await rm(dataDir, { recursive: true });
  }
}

/** Seconds until a second instance, with its own disk, serves a publish. Polling would add up to a second. */
async function followerSeconds(): Promise<number[]> {
  const [dataDir, otherDir] = [await scratch(), await scratch()];
  const store = await openStore(loadSettings({ DATA_DIR: dataDir }));
  const [installation, follower] = [await openInstallation(dataDir), await loadBuiltSite(otherDir)];
  const times = [];
  for (const [file, field] of [
    ['pages/home.yaml', 'description'],
    ['brand.yaml', 'colour'],
  ] as const) {
    const value = { description: 'Followed.', colour: '#0b5fff' }[field];
    const data = {
      ...installation.release.shipped[file],
      [field]: value,
    };
    await publishEdits(installation, store, 'bench', { [file]: data });
    const refreshed = follower.refresh(store);
    times.push(
      await seconds(async () => {
        while (!follower.served().files.get('/')?.bytes?.identity.includes(value)) await setTimeout(20);
      }),
    );
    await refreshed;
  }
  await store.close();
  for (const folder of [dataDir, otherDir]) await rm(folder, { recursive: true });
  return times;
}

export async function measurePublish(): Promise<Figure[]> {
  const build = await seconds(() => execFileSync('npm', ['run', '--silent', 'build']));
  const [edit, tenfold] = [await editSeconds(false), await editSeconds(true)];
  const ratio = (top: number, bottom: number) => ({
    value: top / bottom,
    detail: `${top.toFixed(2)} s / ${bottom.toFixed(2)} s`,
  });
  const [page = 0, brand = 0] = await followerSeconds();
  return [
    { name: 'A second instance shows a changed page, s', value: page + 1, atMost: 5 },
    { name: 'A second instance shows a new brand colour, s', value: brand + 1, atMost: 5 },
    { name: 'One edit going live, over a full build', atMost: 0.1, ...ratio(edit, build) },
    { name: 'That edit with ten times the articles, over it', atMost: 3, ...ratio(tenfold, edit) },
  ];
}
