import { askUnverified } from '../audience/ask-unverified';
import { sendReminders } from '../audience/events/reminders';
import { alertOfBackups } from '../backup/automatic/alerts';
import { waitAfterStartMs } from '../backup/automatic/schedule';
import { logAlerts, mailDigest } from '../delivery/alerts';
import { pruneNotices } from '../delivery/queries/notices';
import { readBack } from '../delivery/read-back';
import { runDueSchedules } from '../documents/run-schedules';
import { tidyImports } from '../imports/queries/imports';
import { removeAbandonedFolders } from '../lib/scratch-folders';
import { finishErasures } from '../privacy/erase';
import { purgeExpired } from '../privacy/retention';
import { retentionDaysOf } from '../privacy/retention-period';
import { pruneCache } from '../publishing/prune-cache';
import { pruneMisses } from '../reports/queries/not-found';
import { followUp } from '../routing/follow-up';
import type { Context } from './context';

interface Chore {
  name: string;
  everyMs: number;
  /** It does not run until the server has been up for this long. */
  afterMs?: number;
  run(): Promise<unknown>;
}

/** Starts the server's periodic jobs. Each runs once now and then at its own interval, and never overlaps itself. */
export function startChores(context: Context): { stop(): Promise<void> } {
  const { views, leadSaver, log } = context;
  const stopping = new AbortController();
  const chores: Chore[] = [
    { name: 'page views', everyMs: 2000, run: views.flush },
    { name: 'not found', everyMs: 2000, run: context.misses.flush },
    { name: 'old not found', everyMs: 60 * 60_000, run: () => pruneMisses(context.store.db) },
    { name: 'pages', everyMs: 1000, run: () => context.site.refresh(context.store) },
    { name: 'shared pages', everyMs: 1000, run: () => context.site.shareCache(context.store) },
    { name: 'old pages', everyMs: 5 * 60_000, run: () => pruneCache(context.settings.dataDir) },
    { name: 'temporary folders', everyMs: 60_000, run: () => removeAbandonedFolders() },
    { name: 'imports', everyMs: 60_000, run: () => tidyImports(context.store) },
    { name: 'forms', everyMs: 1000, run: () => syncFormsAndKeys(context) },
    { name: 'schedules', everyMs: 1000, run: () => runDueSchedules(context) },
    { name: 'retention', everyMs: 60 * 60_000, run: () => applyRetention(context, stopping.signal) },
    { name: 'erasures', everyMs: 60_000, run: () => completeErasures(context) },
    { name: 'spool', everyMs: 1000, run: () => leadSaver.drainSpool(stopping.signal) },
    { name: 'unverified subscribers', everyMs: 10_000, run: () => askToConfirm(context) },
    { name: 'reminders', everyMs: 5000, run: () => followUp(context, stopping.signal) },
    { name: 'event reminders', everyMs: 5000, run: () => sendReminders(context) },
    { name: 'old notices', everyMs: 10 * 60_000, run: () => pruneNotices(context.store.db) },
    { name: 'read-back', everyMs: 5000, run: () => readBack(context) },
    {
      name: 'backups',
      everyMs: 10_000,
      afterMs: waitAfterStartMs(context.settings.backups),
      run: () => keepBackups(context),
    },
    { name: 'alerts', everyMs: 10_000, run: () => alertOperator(context) },
  ];

  const startedAt = performance.now();
  const running = new Map<Chore, Promise<unknown>>();
  const start = (chore: Chore) => {
    if (running.has(chore) || performance.now() - startedAt < (chore.afterMs ?? 0)) return;
    const run = chore.run().catch((err) => log.error({ err, chore: chore.name }, 'chore failed'));
    running.set(
      chore,
      run.finally(() => running.delete(chore)),
    );
  };
  for (const chore of chores) start(chore);
  const timers = chores.map((chore) => setInterval(start, chore.everyMs, chore));

  return {
    async stop() {
      stopping.abort();
      for (const timer of timers) clearInterval(timer);
      await Promise.all(running.values());
    },
  };
}

async function applyRetention({ settings, store, log }: Context, signal: AbortSignal): Promise<void> {
  const purged = await purgeExpired(store, { retentionDays: await retentionDaysOf(store.db, settings) }, signal);
  if (purged) log.info({ purged }, 'expired leads purged');
}

async function keepBackups(context: Context): Promise<void> {
  try {
    await context.backups?.tick();
  } finally {
    await alertOfBackups(context);
  }
}

async function completeErasures({ settings, store, log }: Context): Promise<void> {
  if (await finishErasures(store, settings)) log.info('interrupted erasure finished');
}

async function askToConfirm({ connections, store, log }: Context): Promise<void> {
  const mail = connections.mail();
  const asked = mail && (await askUnverified(store, mail.visitorMailsPerHour));
  if (asked) log.info({ asked }, 'earlier subscribers asked to confirm');
}

async function alertOperator({ settings, connections, site, store, log }: Context): Promise<void> {
  await logAlerts(store, log);
  await mailDigest(store, settings, connections.mail(), site.shared().vendor, log);
}

/** Errors are ignored here: the health check reports a database outage, and this chore runs again in a second. */
async function syncFormsAndKeys({ formArchive, signedLinks, events, connections }: Context): Promise<void> {
  await Promise.allSettled([formArchive.saveServed(), signedLinks.loadKeys(), events.record(), connections.refresh()]);
}
