import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { insertLeads } from '../src/leads/queries/insert';
import { openStore, type Store } from '../src/store/store';
import { sampleLead, storeSampleLeads } from '../test/support/sample-leads';
import type { Figure } from './figure';
import { launchWith } from './launch';
import { visitDuring } from './steady-visits';

const program = '../bin/xdr-site.js';
const leads = 100_000;
const resumes = { count: 170, bytes: 5_000_000 };
/** Sample leads are five minutes apart, so nine in ten are older than this. */
const retentionDays = 35;

/** Measures page times and refused leads during a backup, an erasure, a purge and a restore of a 1 GB store. */
export async function measureUpkeep(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  const store = await openStore({ dataDir: folder });
  const env = { DATA_DIR: folder };
  const command = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(import.meta.dirname, program), ...args], { cwd: folder, env });

  async function visitsDuring(job: () => Promise<unknown>, settings = {}) {
    const site = await launchWith({ ...env, ...settings }, program, 'serve');
    return visitDuring(site.url, job).finally(site.stop);
  }

  try {
    await fill(store);
    const idle = await visitsDuring(() => sleep(10_000));
    const jobs = {
      backup: await visitsDuring(() => command('backup', 'backup.db')),
      erasure: await visitsDuring(() => command('leads', 'erase', '--email', 'sample.7@example.com', '--yes')),
      purge: await visitsDuring(() => untilPurged(store), { RETENTION_DAYS: String(retentionDays) }),
      restore: await visitsDuring(() => command('restore', 'backup.db')),
    };
    return Object.entries(jobs).flatMap(([job, { slowestPageMs, slowestLeadMs, sent, refused, seconds }]) => [
      {
        name: `Slowest page during ${job}, over idle`,
        value: slowestPageMs / idle.slowestPageMs,
        atMost: 10,
        detail: `${slowestPageMs} ms / ${idle.slowestPageMs} ms`,
      },
      {
        name: `Leads refused during ${job}`,
        value: refused,
        atMost: 0,
        detail: `of ${sent} in ${seconds} s; slowest ${slowestLeadMs} ms`,
      },
    ]);
  } finally {
    await store.close();
    await rm(folder, { recursive: true });
  }
}

async function fill(store: Store): Promise<void> {
  await storeSampleLeads(store, leads);
  const resumeContent = randomBytes(resumes.bytes);
  for (let index = 0; index < resumes.count; index++) {
    const resume = { name: 'sample.pdf', bytes: resumes.bytes };
    await insertLeads(store.db, [{ ...sampleLead(100 + index), resume, resumeContent }]);
  }
}

/** The purge deletes the oldest leads first, and this lead is among the last that it deletes. */
async function untilPurged({ db }: Store): Promise<void> {
  const last = db.selectFrom('leads').select('id').where('email_key', '=', 'sample.10100@example.com');
  while (await last.executeTakeFirst()) await sleep(250);
}
