import type { Shared } from '../content/content';
import type { Reply } from '../forms/reply';
import { renderReply } from '../site/lead-form/reply-page';
import type { Store } from '../store/store';
import type { Installation } from './publishing';
import type { Served } from './served';

/** The pages as a running server sees them. Each publish can change the results, so do not cache them. */
export interface Site {
  /** What the editor needs to publish. The dev server only shows files, and has no installation. */
  installation?: Installation;
  served(): Served;
  /** False while `served` may be the shipped site in place of the team's, which no visitor should see. */
  mayShow(): boolean;
  /** Whether it has caught up since it started, or serves the best that it can get. */
  isReady(): boolean;
  /** The content that all pages share: forms, vendor details, interface text and so on. */
  shared(): Shared;
  /** Calls `listener` with each later version of `shared`, however briefly it is served. */
  onShared(listener: (shared: Shared) => void): void;
  /** A whole page for one request, with no scripts. */
  render(reply: Reply): string;
  /** Catches up with what has been published, by any process. If that fails, the last good snapshot keeps serving. */
  refresh(store: Store): Promise<void>;
  /** Waits a little for `refresh`. False means that the store has something newer, which is still being rendered. */
  catchUp(store: Store): Promise<boolean>;
  /** Brings `shared` up to date without waiting for the pages. False means that what is published is unknown. */
  catchUpShared(store: Store): Promise<boolean>;
  /** Copies the rendered pages to the store, once for each snapshot, if other instances can reach it. */
  shareCache(store: Store): Promise<void>;
  /** Ends any render in progress. */
  close(): Promise<void>;
}

/** A site that is never behind. */
export const siteServing = (served: () => Served, shared = () => served().snapshot.shared): Site => ({
  served,
  mayShow: () => true,
  isReady: () => true,
  shared,
  onShared: () => {},
  render: (reply) => renderReply(shared(), served().snapshot.assets, reply),
  refresh: async () => {},
  catchUp: async () => true,
  catchUpShared: async () => true,
  shareCache: async () => {},
  close: async () => {},
});
