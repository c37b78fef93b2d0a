import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exportOf, item, oldSite } from '../test/support/wordpress';
import { type Figure, ratio } from './figure';
import { launchWith } from './launch';
import { megabytesOf } from './processes';
import { visitDuring } from './steady-visits';

const program = '../bin/xdr-site.js';
const sentence = 'A sample sentence about <strong>alerts</strong> and the people who read them at night. ';

/** About 2,000 words, with five tags of 200 and links to earlier posts. */
function samplePost(id: number) {
  const section = (at: number) =>
    `<h2>Part ${at} of ${id}</h2>\n${sentence.repeat(9)}\n\n${sentence.repeat(9)}` +
    `<a href="${oldSite}/2024/03/post-${Math.ceil(id / (at + 1))}/">More</a>\n<ul><li>One</li><li>Two</li></ul>`;
  const content = Array.from({ length: 8 }, (_, at) => section(at)).join('\n');
  return item({ id, content, tags: [1, 2, 3, 4, 5].map((step) => `Sample ${(id * step * 7) % 200}`) });
}

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const posts = (count: number) => exportOf(upTo(count).map(samplePost));
const subscribers = (count: number) =>
  `Email Address,First Name,OPTIN_TIME\n${upTo(count)
    .map((number) => `sample.${number}@example.com,Sample,2024-03-05 10:00:00\n`)
    .join('')}`;

/** Runs one import into a new store, while a server on that store is asked for pages and sent leads. */
async function timeImport(kind: string, name: string, text: string, ...flags: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  const env = { DATA_DIR: folder };
  await writeFile(join(folder, name), text);
  const site = await launchWith(env, program, 'serve');
  let [megabytes, ms] = [0, 0];
  async function run() {
    const started = performance.now();
    const args = [join(import.meta.dirname, program), 'import', kind, name, ...flags];
    const child = spawn(process.execPath, args, { cwd: folder, env, stdio: 'ignore' });
    const sampler = setInterval(() => {
      megabytes = Math.max(megabytes, megabytesOf(child.pid));
    }, 500);
    const [code] = await once(child, 'exit');
    clearInterval(sampler);
    ms = performance.now() - started;
    if (code) throw new Error(`The import of ${name} failed.`);
  }
  try {
    const visits = await visitDuring(site.url, run);
    return { ...visits, megabytes, ms };
  } finally {
    await site.stop();
    await rm(folder, { recursive: true });
  }
}

export async function measureImports(): Promise<Figure[]> {
  const options = ['--list', 'threat-alerts', '--consent', 'A sample'];
  const imports = [
    ['post', 250, 1000, (count) => timeImport('wordpress', 'export.xml', posts(count))],
    ['published post', 250, 1000, (count) => timeImport('wordpress', 'export.xml', posts(count), '--publish')],
    ['subscriber', 12_500, 50_000, (count) => timeImport('subscribers', 'list.csv', subscribers(count), ...options)],
  ] as const;
  const figures: Figure[] = [];
  for (const [what, few, many, time] of imports) {
    const [small, large] = [await time(few), await time(many)];
    figures.push(
      { name: `Time for ${many} over ${few}: ${what}`, atMost: 5, ...ratio(large.ms / 1000, small.ms / 1000, 's') },
      { name: 'Its memory, likewise', atMost: 1.5, ...ratio(large.megabytes, small.megabytes, 'MB') },
      {
        name: 'Leads refused meanwhile',
        value: large.refused,
        atMost: 0,
        detail: `of ${large.sent}; slowest ${large.slowestLeadMs} ms, slowest page ${large.slowestPageMs} ms`,
      },
    );
  }
  return figures;
}
