import type { Logger } from 'pino';
import type { Counter } from 'prom-client';
import type { Destination } from '../delivery/destination';
import type { FormArchive } from '../intake/form-archive';
import type { LeadSaver } from '../intake/lead-saver';
import type { SignedLinks } from '../intake/signed-links';
import type { Site } from '../publishing/site';
import type { ViewCounter } from '../reports/view-counter';
import type { Settings } from '../settings/settings';
import type { Store } from '../store/store';

/** What routes and background work are given. */
export interface Context {
  settings: Settings;
  site: Site;
  store: Store;
  leadSaver: LeadSaver;
  formArchive: FormArchive;
  signedLinks: SignedLinks;
  /** How `POST /api/leads` has answered, for `/metrics`. */
  leadReplies: Counter<'status'>;
  log: Logger;
  destinations: Destination[];
  views: ViewCounter;
  /** SITE_URL, or else the listening address. */
  siteUrl(): string;
  /** Says that deliveries were queued. */
  wakeWorker(): void;
}
