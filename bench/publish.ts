import { setTimeout as sleep } from 'node:timers/promises';
import { cluster, createDatabase } from '../test/support/scratch-database';
import { type EditedSite, milliseconds, withSite } from './edited-site';
import { type Figure, median, ratio } from './figure';
import { measureFollower } from './follower';
import { megabytesOf, processorSeconds } from './processes';
import { type Size, sampleArticle, sizes } from './sample-site';

/** A built checkout of 7787745, to compare with. */
const baseline = process.env.BASELINE;

/** A paragraph, and two titles, which lists and feeds show too. */
const documents = [
  { file: 'articles/sample-0.md', address: '/blogs/sample-0', words: 'another sample' },
  { file: 'articles/sample-0.md', address: '/blogs/sample-0', words: 'Sample article 0' },
  { file: 'pages/sample-0.yaml', address: '/samples/page-0', words: 'Sample page 0' },
];

/** The time between one person's actions. Any check that began as the draft was saved has it too. */
const pauseMs = 100;

/** The median time of each step of editing, for whichever of these edits is slowest. */
async function timeEdits(site: EditedSite, rounds: number) {
  const slowest = { save: 0, preview: 0, publish: 0, peak: 0 };
  for (const { file, address, words } of documents) {
    const document = await site.open(file);
    const times = { save: [], preview: [], publish: [] };
    for (let round = 0; round < rounds; round++) {
      const edited = (step: string) => `${words} ${step} ${round}x`;
      times.save.push(await milliseconds(() => document.save(words, edited('typed'))));
      const link = await document.previewLink();
      await sleep(pauseMs);
      times.preview.push(
        await milliseconds(async () => {
          await document.save(words, edited('final'));
          await site.served(link + address, edited('final'));
        }),
      );
      await sleep(pauseMs);
      times.publish.push(
        await milliseconds(async () => {
          await document.review();
          await document.publish();
          await site.served(address, edited('final'));
        }),
      );
      slowest.peak = Math.max(slowest.peak, megabytesOf(site.server().pid));
      await sleep(pauseMs);
    }
    for (const step in times) slowest[step] = Math.max(slowest[step], median(times[step]));
  }
  return slowest;
}

/** Through the API nothing has been checked beforehand. It times one changed paragraph, and a whole new article. */
async function timeApi(site: EditedSite, size: Size, rounds: number) {
  async function post(number: number, words: string) {
    const text = sampleArticle(number, size).replace('another sample', words);
    await sleep(pauseMs);
    return milliseconds(async () => {
      await site.api('content', { files: { [`articles/sample-${number}.md`]: text } });
      await site.served(`/blogs/sample-${number}`, words);
    });
  }
  const [edits, added] = [[], []];
  for (let round = 0; round < rounds; round++) edits.push(await post(0, `posted ${round}x`));
  for (let round = 0; round < rounds; round++) added.push(await post(2000 + round, 'a new one'));
  return { edit: median(edits), add: median(added) };
}

/** Waits until the server and its children have stopped working, and gives the processor time that they have used. */
async function settledSeconds(site: EditedSite): Promise<number> {
  for (let before = -1; ; await sleep(2000)) {
    const now = processorSeconds(site.server().pid);
    if (now - before < 0.1) return now;
    before = now;
  }
}

const last = `/samples/page-${sizes.middle.pages - 1}`;
const servesLast = (site: EditedSite) => site.served(last, `Sample page ${sizes.middle.pages - 1}`);

async function secondsToStartEmpty(site: EditedSite): Promise<number> {
  await servesLast(site);
  await settledSeconds(site);
  return (await milliseconds(() => site.restartEmpty().then(() => servesLast(site)))) / 1000;
}

/** A new instance needs PostgreSQL, because SQLite's store is on the old one's disk. */
async function timeNewInstance(checkout: string): Promise<number> {
  const { url, drop } = await createDatabase();
  return withSite(checkout, sizes.middle, secondsToStartEmpty, { DATABASE_URL: url }).finally(drop);
}

async function timeWholeSite(site: EditedSite) {
  const colour = '#0b5fff';
  // The start comes first, because after a brand change 7787745 would serve unfinished pages long before it is ready.
  const startSeconds = await secondsToStartEmpty(site);
  const brand = await site.open('brand.yaml');
  const before = await settledSeconds(site);
  await brand.replace({ colour });
  await brand.publish();
  await site.served(last, colour);
  const brandSeconds = (await settledSeconds(site)) - before;
  return { brandSeconds, startSeconds };
}

const timeAll = (size: Size) =>
  withSite('.', size, async (site) => {
    await site.served('/samples/page-0', 'Sample page 0');
    const atRest = megabytesOf(site.server().pid);
    return { atRest, ...(await timeEdits(site, 21)), ...(await timeApi(site, size, 11)), importMs: site.importMs };
  });

export async function measurePublish(): Promise<Figure[]> {
  const [small, large] = [await timeAll(sizes.small), await timeAll(sizes.large)];
  const whole = await withSite('.', sizes.middle, timeWholeSite);
  const steps = {
    publish: 'Check and publish',
    preview: 'Save and preview',
    save: 'An autosave',
    edit: 'An edit through the API',
    add: 'A new article through the API',
  };
  const figures: Figure[] = [
    ...(await measureFollower()),
    ...Object.entries(steps).map(([step, name]) => ({
      name: `${name}, large site over small`,
      atMost: 2,
      ...ratio(large[step], small[step], 'ms'),
    })),
    {
      name: 'Memory at rest with the large site, MB',
      value: Math.round(large.atRest),
      atMost: 200,
      detail: `small: ${Math.round(small.atRest)}`,
    },
    {
      name: 'Memory while editing it, MB',
      value: Math.round(large.peak),
      atMost: 500,
      detail: `its import took ${Math.round(large.importMs / 1000)} s`,
    },
  ];
  const newInstance = cluster ? await timeNewInstance('.') : undefined;
  console.log(`A brand change took ${whole.brandSeconds.toFixed(1)} s of processor.`);
  console.log(`A start that renders every page took ${whole.startSeconds.toFixed(1)} s.`);
  console.log(
    newInstance ? `A new instance took ${newInstance.toFixed(1)} s.` : 'Source .ci/postgres to time a new instance.',
  );
  if (!baseline) {
    console.log('Set BASELINE to a built checkout of 7787745 for the ratios to it.');
    return figures;
  }
  const old = await withSite(baseline, sizes.small, (site) => timeEdits(site, 5));
  const oldWhole = await withSite(baseline, sizes.middle, timeWholeSite);
  console.log(`For 7787745, a start that renders every page took ${oldWhole.startSeconds.toFixed(1)} s.`);
  if (newInstance) {
    const name = 'A new instance with an empty disk, 7787745 over this';
    figures.push({ name, atLeast: 20, ...ratio(await timeNewInstance(baseline), newInstance, 's') });
  }
  return [
    ...figures,
    { name: 'Check and publish, 7787745 over this', atLeast: 33, ...ratio(old.publish, small.publish, 'ms') },
    { name: 'Save and preview, 7787745 over this', atLeast: 18, ...ratio(old.preview, small.preview, 'ms') },
    {
      name: 'A brand change, 7787745 over this',
      atLeast: 20,
      ...ratio(oldWhole.brandSeconds, whole.brandSeconds, 's'),
    },
  ];
}
