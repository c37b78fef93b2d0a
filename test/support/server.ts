import { expect, onTestFinished, vi } from 'vitest';
import { startServer } from '../../src/app/start';
import { eachLead } from '../../src/leads/queries/read';
import { createLog } from '../../src/lib/log';
import { type Site, siteServing } from '../../src/publishing/site';
import { loadSettings } from '../../src/settings/settings';
import type { Engine, Store } from '../../src/store/store';
import { shared } from './shared-documents';
import { scratchEnv, storeAt } from './stores';
import { startZoho } from './zoho-server';

/** A site that needs no build. It renders a page as the JSON of its `Reply`, so a test can read the page's input. */
export const bareSite: Site = {
  ...siteServing(
    () =>
      ({
        fileAt: () => undefined,
        notFound: () => undefined,
        inEnglish: () => undefined,
        pages: new Set(['/', '/contact']),
        snapshot: {
          shared,
          articles: [],
          files: new Map(),
          versions: new Map(),
          queryPages: new Map(),
          subpages: new Map(),
        },
        redirect: () => undefined,
        findRedirect: () => undefined,
      }) as never,
  ),
  render: (reply) => JSON.stringify(reply),
};

/** The real server in this process, on a scratch store, until the test ends. */
export async function startTestServer(settings: Record<string, string> = {}, engine: Engine = 'sqlite') {
  const server = await startServerOn({ ...(await scratchEnv(engine)), ...settings });
  const store = await storeAt(server.env);
  return { ...server, store, leads: () => allLeads(store) };
}

/** Like `startTestServer`, but on the store that these settings name, which need not be reachable. */
export async function startServerOn(settings: Record<string, string>, site = bareSite, options = {}) {
  const env = { PORT: '0', DESK_PORT: '0', LEADS_PER_MINUTE: '0', ...settings };
  const logLines: string[] = [];
  const log = createLog('info', { write: (line) => logLines.push(line) });
  const server = await startServer({ settings: loadSettings(env), site, log, ...options });

  let closed: Promise<void> | undefined;
  const close = () => (closed ??= server.close());
  onTestFinished(close);
  return { ...server, close, env, logLines };
}

/** The stand-in for Zoho, until the test ends. */
export async function startTestZoho() {
  const zoho = await startZoho();
  onTestFinished(zoho.stop);
  return zoho;
}

export async function allLeads({ db }: Store) {
  const leads = [];
  for await (const lead of eachLead(db)) leads.push(lead);
  return leads;
}

/** Repeats a check until it stops throwing. */
export const eventually = <T>(check: () => T | Promise<T>, timeout = 40_000) =>
  vi.waitFor(check, { timeout, interval: 50 });

export const spoolEmptied = ({ spool }: Store) => eventually(async () => expect(await spool.list()).toEqual([]));

/** Makes every retry due, and expires all leases and pauses. */
export async function skipWaits({ db }: Store) {
  const due_at = new Date(0).toISOString();
  for (const outbox of ['deliveries', 'visitor_mail', 'list_mail', 'event_mail'] as const)
    await db.updateTable(outbox).set({ due_at }).execute();
  await db.updateTable('pauses').set({ until: due_at }).execute();
}
