import type { Shared } from '../content/content';
import type { Reply } from '../forms/reply';
import { renderReply } from '../site/lead-form/reply-page';
import type { Store } from '../store/store';
import type { Installation } from './publishing';
import type { Served } from './served';

/** The pages as a running server sees them. What it gives can change with each publish, so ask each time. */
export interface Site {
  /** What the editor publishes with. The dev server, which shows files only, has none. */
  installation?: Installation;
  served(): Served;
  /** The forms, the vendor's facts, the interface's words and the like. */
  shared(): Shared;
  /** A whole page for one request, with no scripts. */
  render(reply: Reply): string;
  /** Catches up with what has been published, by any process. If that fails, the last good snapshot keeps serving. */
  refresh(store: Store): Promise<void>;
  /** Ends the work that is under way. */
  close(): void;
}

export const siteServing = (served: () => Served): Site => ({
  served,
  shared: () => served().snapshot.shared,
  render: (reply) => renderReply(served().snapshot.shared, served().snapshot.assets, reply),
  refresh: async () => {},
  close() {},
});
