import type { Logger } from 'pino';
import type { Counter } from 'prom-client';
import type { EventRegistry } from '../audience/events/registry';
import type { BackupRunner } from '../backup/automatic/runner';
import type { Connections } from '../delivery/connections/connections';
import type { FormArchive } from '../intake/form-archive';
import type { LeadSaver } from '../intake/lead-saver';
import type { SignedLinks } from '../intake/signed-links';
import type { Site } from '../publishing/site';
import type { MissCounter } from '../reports/miss-counter';
import type { ViewCounter } from '../reports/view-counter';
import type { Settings } from '../settings/settings';
import type { Store } from '../store/store';
import type { SiteAddresses } from './site-addresses';

/** The dependencies that are passed to routes and background jobs. */
export interface Context extends SiteAddresses {
  settings: Settings;
  site: Site;
  store: Store;
  leadSaver: LeadSaver;
  formArchive: FormArchive;
  events: EventRegistry;
  signedLinks: SignedLinks;
  /** Counts the replies to `POST /api/leads` by status, for `/metrics`. */
  leadReplies: Counter<'status'>;
  log: Logger;
  connections: Connections;
  views: ViewCounter;
  misses: MissCounter;
  /** Missing when automatic backups are off. */
  backups?: BackupRunner;
  /** Tells the delivery worker that new deliveries are queued. */
  wakeWorker(): void;
}
