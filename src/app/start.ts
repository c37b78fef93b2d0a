import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { Counter } from 'prom-client';
import { createEventRegistry } from '../audience/events/registry';
import { createBackupRunner } from '../backup/automatic/runner';
import { createConnections } from '../delivery/connections/connections';
import type { Worker } from '../delivery/worker';
import { closeListener, listen, watchPosts } from '../http/listener';
import { createFormArchive } from '../intake/form-archive';
import { createIntake } from '../intake/intake';
import { createLeadSaver } from '../intake/lead-saver';
import { createSignedLinks } from '../intake/signed-links';
import { createLog } from '../lib/log';
import type { HostRule } from '../lib/private-addresses';
import type { Site } from '../publishing/site';
import { createMissCounter } from '../reports/miss-counter';
import { createViewCounter } from '../reports/view-counter';
import type { Settings } from '../settings/settings';
import { unknownForms } from '../setup/destination-findings';
import { settingWarnings } from '../setup/setting-warnings';
import { isOutage } from '../store/outages';
import { openServerStore } from '../store/server-store';
import { startChores } from './chores';
import type { Context } from './context';
import type { DeskFiles } from './desk-files';
import { startOutbox } from './outbox';
import { createApp } from './public-server';
import { siteAddresses } from './site-addresses';
import { type RunningDesk, startDesk } from './start-desk';

export interface RunningServer {
  /** The listening address. */
  url: string;
  desk: Omit<RunningDesk, 'close'>;
  /** Waits for the deliveries and then the requests in progress, and closes the store. */
  close(): Promise<void>;
}

interface ServerOptions {
  settings: Settings;
  site: Site;
  /** Defaults to the desk's built files. */
  deskFiles?: DeskFiles;
  log?: Logger;
  /** The rule for hosts that were typed in the desk. Defaults to public hosts only. */
  typedHosts?: HostRule;
}

/**
 * How long open requests get once the port is closed. This plus the next start must fit within the 7 seconds for which
 * a form retries.
 */
const graceMs = 2000;
/** How long uploads get before the port is closed. A form without JavaScript cannot retry an interrupted upload. */
const uploadGraceMs = 6000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, site, typedHosts, log = createLog(settings.logLevel) } = options;
  // Settings are checked before the store is opened, so that a wrong setting stops the start cleanly.
  createConnections({ settings });
  for (const { problem } of settingWarnings(settings)) log.warn(problem);
  const store = await openServerStore(settings, log);

  let url = '';
  let worker: Worker | undefined;
  const addresses = siteAddresses(settings, site, () => url);
  const { siteUrl } = addresses;
  const connections = createConnections({ settings, store, shared: site.shared, siteUrl, typedHosts });
  const intake = createIntake(store, connections.loaded, site.shared, settings.leadsPerMinute);
  const views = createViewCounter(store, { has: (path) => site.served().pages.has(path) }, settings.timeZone);
  const context: Context = {
    settings,
    site,
    store,
    leadSaver: createLeadSaver(store, intake, log),
    formArchive: createFormArchive(store, site),
    events: createEventRegistry(store, site),
    signedLinks: createSignedLinks(store),
    leadReplies: new Counter({
      name: 'xdr_lead_replies_total',
      help: 'Replies to POST /api/leads.',
      labelNames: ['status'],
      registers: [],
    }),
    log,
    connections,
    views,
    misses: createMissCounter(store),
    ...addresses,
    backups: settings.backups && createBackupRunner(store, settings, settings.backups, log),
    wakeWorker: () => worker?.wake(),
  };

  let app: FastifyInstance | undefined;
  let desk: RunningDesk;
  try {
    await connections.refresh().then(connections.requireComplete, (error) => isOutage(error) || Promise.reject(error));
    app = await createApp(context);
    url = await listen(app, settings.host, settings.port, 'PORT');
    desk = await startDesk(context, options.deskFiles);
  } catch (error) {
    if (app) await closeListener(app, graceMs);
    await store.close();
    throw error;
  }
  const waitForPosts = watchPosts(app);
  worker = startOutbox(context);
  const chores = startChores(context);
  const destinations = connections.destinations();
  for (const { problem, where } of unknownForms(destinations, site.shared())) log.warn(`${where}: ${problem}`);
  log.info({ store: store.engine, destinations: destinations.map(({ name }) => name) }, 'server started');

  return {
    url,
    desk,
    async close() {
      log.info('server stopping');
      // These waits can outlast a form's retries, so the server keeps accepting leads until all of them have ended.
      await Promise.all([worker.stop(), waitForPosts(uploadGraceMs)]);
      await desk.close();
      await site.close();
      await chores.stop();
      await context.backups?.close();
      await closeListener(app, graceMs);
      await views.flush().catch((err) => log.error({ err }, 'page views not saved'));
      await context.misses.flush().catch((err) => log.error({ err }, 'addresses not found were not saved'));
      await store.close();
      log.info('server stopped');
    },
  };
}
