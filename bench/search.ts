import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { demoRequest, postLead } from '../test/support/submissions';
import { findBrowser } from '../tools/setup/browser.js';
import { browserFlags } from './browser-flags';
import { type EditedSite, milliseconds, withSite } from './edited-site';
import { type Figure, median, ratio } from './figure';
import { megabytesOf } from './processes';
import { sizes } from './sample-site';

const floodSeconds = 12;

/** What a browser downloads, headers included, from a click in the search box until results show. */
async function kilobytesToResult(url: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: browserFlags });
  try {
    const page = await browser.newPage();
    await page.goto(`${url}/blogs`, { waitUntil: 'networkidle' });
    const session = await page.context().newCDPSession(page);
    let bytes = 0;
    session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
    await session.send('Network.enable');
    await page.getByRole('searchbox').pressSequentially('security', { delay: 100 });
    await page.locator('main mark').first().waitFor();
    return bytes / 1000;
  } finally {
    await browser.close();
  }
}

/** The median wait of a lead, and the most memory in use, while 256 connections ask for this address. */
async function leadsDuring({ server }: EditedSite, address: string) {
  const { url, pid } = server();
  const flood = promisify(execFile)(process.execPath, ['bench/flood.js', url, address, `${floodSeconds}`]);
  await sleep(2000);
  const [waits, memory] = [[], []];
  for (const end = Date.now() + (floodSeconds - 3) * 1000; Date.now() < end; await sleep(100)) {
    waits.push(
      await milliseconds(async () => {
        if ((await postLead(url, demoRequest())).status !== 201) throw new Error('A lead was refused.');
      }),
    );
    memory.push(megabytesOf(pid));
  }
  return { wait: median(waits), megabytes: Math.max(...memory), replies: (await flood).stdout.trim() };
}

export async function measureSearch(): Promise<Figure[]> {
  const small = await withSite('.', sizes.small, ({ server }) => kilobytesToResult(server().url));
  return withSite('.', sizes.large, async (site) => {
    const large = await kilobytesToResult(site.server().url);
    const [plain, searching] = [await leadsDuring(site, '/'), await leadsDuring(site, '/blogs?q=*+*')];
    return [
      { name: 'To a first result on the large site, KB', value: large, atMost: 40, detail: `small: ${small}` },
      {
        name: 'A lead’s wait, 256 searching over 256 asking for a page',
        atMost: 2,
        ...ratio(searching.wait, plain.wait, 'ms'),
      },
      { name: 'Memory meanwhile, MB', value: Math.round(searching.megabytes), atMost: 400, detail: searching.replies },
    ];
  });
}
