import { BadValue } from '../content/fault';
import type { SiteView } from '../site/context';
import { hashOf } from './file-cache';
import { cachedResult, Pruned, type Render, TooCostly } from './job';
import type { PageFault } from './locate';
import { type Outline, outlineOf } from './outline';
import { contentSecurityPolicy } from './policy';
import type { SnapshotFile } from './snapshot';
import { tagHosts } from './tag-hosts';
import { trackReads } from './track-reads';
import { compressWithin } from './weight';

/** What is kept of a page once it is rendered. Its HTML and its words stay in the cache. */
export interface Output extends Pick<Outline, 'ids' | 'links' | 'forms' | 'mainHeadings'> {
  served: SnapshotFile;
  /** The cache name of the words that search looks through. */
  text: string;
  /** In bytes, compressed. */
  weight: number;
  used: string[];
}

export type Drawn = { output: Output } | { fault: Omit<PageFault, 'file'> };

function keep({ cache }: Render, html: string, view: SiteView, budget: number, used: string[]): Output {
  const { text: words, inlineScripts, frames, ...outline } = outlineOf(html);
  const bytes = Buffer.from(html);
  const [name, text] = [hashOf(bytes), hashOf(words)];
  const quick = compressWithin(budget, bytes);
  cache.put(name, quick);
  if (!cache.has(text)) cache.put(text, words);
  const policy = contentSecurityPolicy(inlineScripts, [...tagHosts(view.vendor), { frame: frames }]);
  const served = { name, compressed: true, policy };
  return { ...outline, served, text, weight: quick.length, used: [...used, name, text] };
}

function faultFrom(error: unknown): Omit<PageFault, 'file'> {
  // A failed write to the cache, as on a full disk, is no fault of the page.
  if (error instanceof Pruned || (error as { code?: string }).code?.startsWith('SQLITE_')) throw error;
  const { message } = error as Error;
  if (error instanceof BadValue) return { message, value: error.value };
  return { message: error instanceof TooCostly ? message : `cannot be shown: ${message}` };
}

/**
 * Creates the function that renders one page, or finds it in memory or in the cache. `own` is a hash of what `draw`
 * uses besides the view. What it reads from the view is noted, and `versionOfReads` tells when any of that has changed.
 */
export function pageRenderer(file: string, own: string, budget: number, draw: (view: SiteView) => string) {
  const readsName = `${own}.reads`;
  let last: { reads: string; version: string; drawn: Drawn } | undefined;

  return (render: Render, makeView: () => SiteView, versionOfReads: (reads: string) => string): Drawn => {
    if (last && last.version === versionOfReads(last.reads)) return last.drawn;
    const { cache } = render;
    const nameFor = (reads: string) => hashOf(own + versionOfReads(reads));
    const remember = (reads: string, drawn: Drawn) => {
      last = { reads, version: versionOfReads(reads), drawn };
      return drawn;
    };
    const earlier = last?.reads ?? cache.get(readsName)?.toString();
    const cached = earlier && cachedResult<Output>(cache, nameFor(earlier));
    if (cached) return remember(earlier, { output: cached });

    const { view, reads } = trackReads(makeView());
    try {
      const output = render.limited(file, () => keep(render, draw(view), view, budget, [readsName]));
      output.used.push(nameFor(reads()));
      cache.put(readsName, reads());
      cache.put(nameFor(reads()), JSON.stringify(output));
      return remember(reads(), { output: JSON.parse(JSON.stringify(output)) });
    } catch (error) {
      const drawn = { fault: faultFrom(error) };
      return error instanceof TooCostly ? drawn : remember(reads(), drawn);
    }
  };
}
