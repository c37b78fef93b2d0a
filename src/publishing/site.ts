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
  /** The content that all pages share: forms, vendor details, interface text and so on. */
  shared(): Shared;
  /** A whole page for one request, with no scripts. */
  render(reply: Reply): string;
  /** Catches up with what has been published, by any process. If that fails, the last good snapshot keeps serving. */
  refresh(store: Store): Promise<void>;
  /** Aborts any render in progress. */
  close(): void;
}

export const siteServing = (served: () => Served): Site => ({
  served,
  shared: () => served().snapshot.shared,
  render: (reply) => renderReply(served().snapshot.shared, served().snapshot.assets, reply),
  refresh: async () => {},
  close() {},
});
