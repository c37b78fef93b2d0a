import type { Fault } from '../content/fault';
import { appearanceOf } from './appearance';
import { checkSite } from './check-site';
import type { Render } from './job';
import { faultLocator } from './locate';
import { makeSnapshot } from './make-snapshot';
import { readSite } from './read-site';
import { contentAt, renderSite } from './render-site';
import type { WholeSnapshot } from './snapshot-rows';
import { changesAfter, laterFaults } from './timed-changes';

export interface Result {
  faults: Fault[];
  /** When the result goes stale, because a scheduled article appears, a job closes or the announcement ends. */
  dueAt?: number;
  /** Holds every page that could be rendered. There is none if a document that all pages need has a fault. */
  snapshot?: () => Promise<Omit<WholeSnapshot, 'head'>>;
}

/** Checks the whole site and renders what changed. The build, the dev server, previews and publishes all come here. */
export async function checkAndRender(render: Render, now: number): Promise<Result> {
  const read = await readSite(render);
  const { content, placeholders } = read;
  if (!content) return { faults: read.faults };

  const appearance = await appearanceOf(render, content, read);
  const siteAt = (time: number) => renderSite(render, contentAt(render, content, placeholders, time), appearance);
  const site = await siteAt(now);
  const timedChanges = changesAfter(now, content, render.timeZone);
  const locate = faultLocator(render, placeholders);

  // Links are not checked while a document is unreadable, because those that lead to it would bury its own fault.
  let faults = [...read.faults, ...appearance.faults];
  if (faults.length === 0) faults = checkSite(render, site, locate);
  if (faults.length === 0)
    faults = await laterFaults(timedChanges, async (time) => checkSite(render, await siteAt(time), locate));

  const dueAt = timedChanges[0]?.time;
  let snapshot: ReturnType<typeof makeSnapshot> | undefined;
  return {
    faults,
    dueAt,
    async snapshot() {
      snapshot ??= makeSnapshot(render, read, appearance, site);
      return { ...(await snapshot), dueAt };
    },
  };
}
