import { execFile } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { SMTPServer } from 'smtp-server';
import { openStore } from '../src/store/store';
import { demoRequest, postLead } from '../test/support/submissions';
import { readers, storeSubscribers } from '../test/support/subscribers';
import { type Figure, median } from './figure';
import { deskToken, type Launched, launchWith } from './launch';

const recipients = 10_000;
/** With room to spare, V8 leaves garbage lying, which would pass for growth. */
const smallHeap = { NODE_OPTIONS: '--max-old-space-size=128' };
const sales = 'sales@example.com';

/** Mails an article to a long list as fast as the settings allow, while leads arrive. */
export async function measureMailing(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  const store = await openStore({ dataDir: folder });
  await storeSubscribers(store, readers(recipients)).finally(() => store.close());
  const smtp = await startSmtp();
  const mail = { SMTP_URL: smtp.url, MAIL_FROM: 'site@example.com', SALES_EMAIL: sales };
  const site = await launchWith(
    { ...mail, ...smallHeap, DATA_DIR: folder, LIST_MAILS_PER_MINUTE: '60000' },
    '../bin/xdr-site.js',
    'serve',
  );

  /** From posting a lead until its mail has reached the mail server. */
  async function leadMailMs() {
    const [began, arrived] = [performance.now(), once(smtp.arrivals, sales)];
    await postLead(site.url, demoRequest({ email: `${crypto.randomUUID()}@example.com` }));
    await arrived;
    return Math.round(performance.now() - began);
  }

  try {
    const idle: number[] = [];
    while (idle.length < 15) idle.push(await leadMailMs());

    const began = performance.now();
    const [{ slug: article }] = (await askDesk(site, 'mailings')).articles;
    await askDesk(site, 'mailings/send', { article, list: 'threat-alerts' });
    const busy: number[] = [];
    const memory: { sent: number; megabytes: number }[] = [];
    while (smtp.copies.length < recipients) {
      await sleep(1000);
      memory.push({ sent: smtp.copies.length, megabytes: await megabytesOf(site) });
      if (memory.length % 5 === 0 && smtp.copies.length < recipients) busy.push(await leadMailMs());
    }
    const seconds = Math.round((performance.now() - began) / 1000);

    // The first fifth is the heap growing to its working size.
    const peak = (from: number, to: number) =>
      Math.max(...memory.filter(({ sent }) => sent > from && sent <= to).map(({ megabytes }) => megabytes));
    const [early, late] = [peak(2000, 4000), peak(8000, recipients)];
    return [
      {
        name: 'People with no copy, or with two',
        value: smtp.copies.length + recipients - 2 * new Set(smtp.copies).size,
        atMost: 0,
        detail: `of ${recipients} in ${seconds} s`,
      },
      {
        name: 'Memory late in the list, over early (heap of 128 MB)',
        value: late / early,
        atMost: 1.2,
        detail: `${late} MB / ${early} MB`,
      },
      {
        name: "A lead's mail during a mailing, over idle",
        value: median(busy) / median(idle),
        atMost: 1.5,
        detail: `${median(busy)} ms / ${median(idle)} ms; slowest of ${busy.length}: ${Math.max(...busy)} ms`,
      },
    ];
  } finally {
    await site.stop();
    smtp.stop();
    await rm(folder, { recursive: true });
  }
}

async function startSmtp() {
  const arrivals = new EventEmitter();
  const copies: string[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo[0]?.address ?? '';
      stream.resume().on('end', () => {
        if (to.startsWith('reader.')) copies.push(to);
        arrivals.emit(to);
        done();
      });
    },
  }).on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  return { url, arrivals, copies, stop: () => server.close() };
}

async function askDesk({ deskUrl }: Launched, path: string, body?: object) {
  const reply = await fetch(new URL(`/api/${path}`, deskUrl), {
    headers: { authorization: `Bearer ${deskToken}`, 'content-type': 'application/json' },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}.`);
  return reply.json();
}

async function megabytesOf({ pid }: Launched): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round(Number(stdout) / 1024);
}
