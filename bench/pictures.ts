import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { fixturePage, writeDocuments } from '../test/support/documents';
import { grainyPhoto, screenshot } from '../test/support/pictures';
import { type Figure, median } from './figure';
import { deskToken, launchWith } from './launch';
import { megabytesOf } from './processes';

const run = promisify(execFile);
const program = '../bin/xdr-site.js';

/** Samples the memory and times the home page until `work` is done. */
async function during(work: Promise<unknown>, url: string, pids: (number | undefined)[]) {
  let done = false;
  const finished = work.finally(() => {
    done = true;
  });
  const [sizes, times]: [number[], number[]] = [[], []];
  while (!done) {
    sizes.push(megabytesOf(...pids));
    const start = performance.now();
    await (await fetch(url, { headers: { 'accept-encoding': 'br' } })).arrayBuffer();
    times.push(performance.now() - start);
    await sleep(40);
  }
  await finished;
  return { peak: Math.max(...sizes), medianMs: median(times), slowest: Math.max(...times) };
}

export async function measurePictures(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  const photos = [await grainyPhoto(8160, 6120), await grainyPhoto(4032, 3024), await grainyPhoto(4000, 3000)];
  const media = {
    'media/large.jpg': await grainyPhoto(8000, 6000),
    'media/usual.jpg': await grainyPhoto(4080, 3072),
    'media/console.png': await screenshot(),
  };
  const page = fixturePage('/pictures');
  const shown = [...Object.keys(media), ...photos.map((_, index) => `media/photo-${index}.jpg`)];
  const blocks = [...page.blocks, ...shown.map((file) => ({ type: 'picture', image: { src: `/${file}`, alt: file } }))];
  // A new colour changes every page, which makes this the most expensive kind of publish.
  const documents = { ...media, 'pages/pictures.yaml': { ...page, blocks }, 'brand.yaml': { colour: '#0b5fff' } };
  const imported = await writeDocuments(folder, documents);

  const settings = { DATA_DIR: folder };
  const { url, deskUrl, pid, stop } = await launchWith(settings, program, 'serve');
  try {
    const idle = await during(sleep(2000), url, [pid]);
    const headers = { authorization: `Bearer ${deskToken}`, 'content-type': 'application/octet-stream' };
    const uploads = photos.map((photo, index) =>
      fetch(new URL(`/api/media/upload?name=photo-${index}.jpg`, deskUrl), {
        method: 'POST',
        headers,
        body: new Uint8Array(photo),
      }),
    );
    const uploading = await during(Promise.all(uploads), url, [pid]);
    const command = [join(import.meta.dirname, program), 'content', 'import', imported];
    const importing = run(process.execPath, command, { cwd: folder, env: settings });
    const publishing = await during(importing, url, [pid, importing.child.pid]);

    const busy = Math.max(uploading.medianMs, publishing.medianMs);
    const slowest = Math.max(uploading.slowest, publishing.slowest);
    return [
      { name: 'Memory while photos of up to 50 megapixels upload, MB', value: Math.round(uploading.peak), atMost: 500 },
      {
        name: 'Memory while pictures and a brand are published, MB',
        value: Math.round(publishing.peak),
        atMost: 500,
        detail: `the server at rest: ${Math.round(idle.peak)}`,
      },
      {
        name: 'A page during picture work, over a page at rest',
        value: busy / idle.medianMs,
        atMost: 2,
        detail: `${busy.toFixed(1)} ms / ${idle.medianMs.toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms`,
      },
    ];
  } finally {
    await stop();
    await rm(folder, { recursive: true });
  }
}
