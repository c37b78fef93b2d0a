import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type RunningServer, startServer } from '../src/app/start';
import { type ExportFormat, exportFormats } from '../src/leads/export';
import { loadBuiltSite } from '../src/publishing/built-site';
import { loadSettings } from '../src/settings/settings';
import { openStore } from '../src/store/store';
import { storeSampleLeads } from '../test/support/sample-leads';
import { type Figure, median } from './figure';

const sizes = [10_000, 100_000];
const warmUps = 30;
const rounds = 200;
const heapLimitMb = 64;

/** The measurement at the larger size over that at the smaller. */
const growth = (name: string, [small = 0, large = 0]: number[], unit: string, atMost: number): Figure => ({
  name: `${name}, 100,000 leads over 10,000`,
  value: large / small,
  atMost,
  detail: `${large.toFixed(1)} ${unit} / ${small.toFixed(1)} ${unit}`,
});

/** How Today, the first inbox page and each export grow with the store. */
export async function measureDesk(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  try {
    const stores = [];
    for (const size of sizes) {
      const env = { DATA_DIR: join(folder, `${size}`) };
      const store = await openStore(loadSettings(env));
      await storeSampleLeads(store, size);
      await store.close();
      stores.push(env);
    }
    const figures = [
      growth('Today', await timeScreen(stores, openToday), 'ms', 2),
      growth('First inbox page', await timeScreen(stores, openInbox), 'ms', 2),
    ];
    for (const format of exportFormats) {
      const peaks = [];
      for (const env of stores) peaks.push(await exportPeakMb(folder, env, format));
      figures.push(growth(`Peak memory, ${format} export`, peaks, 'MB', 1.25));
    }
    return figures;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The servers take turns, so that the machine's load falls on both alike. */
async function timeScreen(stores: NodeJS.ProcessEnv[], open: typeof openInbox): Promise<number[]> {
  async function start(env: NodeJS.ProcessEnv) {
    const settings = loadSettings({ ...env, PORT: '0', DESK_PORT: '0', LOG_LEVEL: 'error' });
    return startServer({ settings, site: await loadBuiltSite(settings.dataDir) });
  }
  const timed = await Promise.all(stores.map(async (env) => ({ server: await start(env), times: [] as number[] })));
  try {
    for (let round = -warmUps; round < rounds; round++) {
      for (const { server, times } of timed) {
        const began = performance.now();
        await open(server);
        if (round >= 0) times.push(performance.now() - began);
      }
    }
  } finally {
    await Promise.all(timed.map(({ server }) => server.close()));
  }
  return timed.map(({ times }) => median(times));
}

function readAll({ desk }: RunningServer, ...paths: string[]) {
  const headers = { authorization: `Bearer ${new URL(desk.link).searchParams.get('token')}` };
  return Promise.all(paths.map(async (path) => (await fetch(`${desk.url}/api/${path}`, { headers })).json()));
}

async function openToday(server: RunningServer): Promise<void> {
  const [queues, tasks] = await readAll(server, 'today/leads', 'today/tasks', 'summary');
  if (!queues.leads?.count || !tasks.setup) throw new Error('Today did not load.');
}

async function openInbox(server: RunningServer): Promise<void> {
  const [page, summary] = await readAll(server, 'leads?view=leads', 'summary');
  if (!page.rows?.length || !summary.waiting) throw new Error('The inbox did not load.');
}

/** Sampled, because on Linux a process's `maxRSS` starts at that of its parent. */
const reportPeak = `data:text/javascript,
  let peak = 0;
  setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 10).unref();
  process.on('exit', () => console.log(peak));`;

/** The real command, with its heap capped so that it cannot hoard garbage. */
async function exportPeakMb(cwd: string, env: NodeJS.ProcessEnv, format: ExportFormat) {
  const program = join(import.meta.dirname, '../bin/xdr-site.js');
  const node = [`--max-old-space-size=${heapLimitMb}`, '--import', reportPeak];
  const command = ['leads', 'export', '--out', `leads.${format}`];
  const { stdout } = await promisify(execFile)(process.execPath, [...node, program, ...command], { cwd, env });
  return Number(stdout) / 1e6;
}
