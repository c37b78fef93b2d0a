import type { Logger } from 'pino';
import type { Counter } from 'prom-client';
import type { Destination } from '../delivery/destination';
import type { FormArchive } from '../leads/form-archive';
import type { Keeper } from '../leads/keeper';
import type { ViewCounter } from '../leads/view-counter';
import type { Site } from '../live/site';
import type { Settings } from '../settings/settings';
import type { Passes } from '../store/passes';
import type { Store } from '../store/store';

/** What routes and background work are given. */
export interface Context {
  settings: Settings;
  site: Site;
  store: Store;
  keeper: Keeper;
  formArchive: FormArchive;
  passes: Passes;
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
