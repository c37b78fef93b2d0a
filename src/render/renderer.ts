import { setImmediate } from 'node:timers/promises';
import type { Fault } from '../content/fault';
import { createMemo } from '../lib/memo';
import { slicesOf } from '../lib/slices';
import { indiaZone } from '../lib/time-zones';
import { checkAndRender, type Result } from './check-and-render';
import { openFileCache } from './file-cache';
import { cachedJson, type Job, Pruned, type Render, type RendererRelease, required, type ValueCache } from './job';
import { drawMailCopy, originalOf } from './media/mail-copy';
import { type Previewed, previewIn, previewPage } from './preview';
import { searchIn } from './search/search';
import { updateSearchIndex } from './search/write-index';
import { recipeName, shareImage } from './share-image';
import { openSiteDatabase } from './site-database';
import { isMedia, type Versions } from './snapshot';
import { type Row, sequenceOf, snapshotWriter } from './snapshot-rows';

export interface RendererOptions {
  release: RendererRelease;
  /** The cache and snapshot to write to. */
  folder: string;
  /** The build's own, from which whatever is unchanged is copied. */
  buildFolder?: string;
  /** The company's, in which the announcement's last day ends. */
  timeZone?: string;
}

export interface Commit {
  head: string | null;
  address?: string;
  /** The sequence number of the stored snapshot before `head` was read. */
  base: number;
  /** Stores whatever could be rendered, even if there are faults. */
  despiteFaults?: boolean;
}

/** How long a job runs before the others get a turn, so that a change to every page does not hold up a small one. */
const turnMs = { awaited: 15, inBackground: 1 };

class Superseded extends Error {}

const sameVersions = (a: Versions, b: Versions) => {
  for (const [file, version] of a) if (b.get(file) !== version) return false;
  return a.size === b.size;
};

/** All that the renderer holds between jobs. It is dropped after any error, because it may no longer match the disk. */
function openState({ folder, buildFolder }: RendererOptions) {
  const database = openSiteDatabase(folder);
  const built = buildFolder && openSiteDatabase(buildFolder, { readonly: true });
  function adopt(name: string) {
    const value = built ? built.get(name) : undefined;
    if (value) database.put(name, value);
    return value;
  }
  const cache: ValueCache = {
    get: (name) => database.get(name) ?? adopt(name),
    has: (name) => database.has(name) || Boolean(adopt(name)),
    put: (name, value) => database.put(name, typeof value === 'string' ? Buffer.from(value) : value),
  };
  const last = undefined as { job: Job; result: Result } | undefined;
  return {
    database,
    built,
    cache,
    memo: createMemo(),
    write: snapshotWriter(database),
    documents: new Set<string>(),
    last,
  };
}

type State = ReturnType<typeof openState>;

function knownResult({ last }: State, { versions, now }: Job): Result | undefined {
  const isFresh = last && !last.result.faults.length && now >= last.job.now && now < (last.result.dueAt ?? Infinity);
  return isFresh && sameVersions(last.job.versions, versions) ? last.result : undefined;
}

async function fetchDocuments({ cache, documents }: State, { versions, readDocuments }: Job): Promise<void> {
  const missing: string[] = [];
  for (const [file, version] of versions)
    if (documents.has(version) || isMedia(file)) continue;
    else if (cache.has(version)) documents.add(version);
    else missing.push(file);
  // A few at a time, because the server's thread has visitors to answer too.
  for (const files of slicesOf(missing, 50))
    for (const [at, json] of (await readDocuments(files)).entries()) cache.put(`${versions.get(`${files[at]}`)}`, json);
}

/** Renders a site again and again, doing only what has changed. Jobs may overlap. */
export function createRenderer(options: RendererOptions) {
  const { release, folder, buildFolder, timeZone = indiaZone } = options;
  const filesWith = (more: string[] = []) =>
    openFileCache(folder, [...more, ...(buildFolder ? [buildFolder] : [])], release.id);
  let state: State | undefined;
  let latest: Job | undefined;
  const previews = new Set<Promise<Previewed>>();

  async function withState<Value>(work: (state: State) => Promise<Value>, mayRetry = true): Promise<Value> {
    if (!state || state.database.isDeleted()) state = openState(options);
    try {
      return await work(state);
    } catch (error) {
      if (!(error instanceof Superseded)) state = undefined;
      if (error instanceof Pruned && mayRetry) return withState(work, false);
      throw error;
    }
  }

  async function renderFor(state: State, job: Job): Promise<Render> {
    const { versions, fetchMedia, inBackground, limited = (_file, work) => work() } = job;
    await fetchDocuments(state, job);
    let turnEnds = 0;
    const startTurn = () => (turnEnds = performance.now() + (inBackground ? turnMs.inBackground : turnMs.awaited));
    async function giveWay() {
      await setImmediate();
      if (inBackground) await Promise.allSettled(previews);
      if (inBackground && job !== latest) throw new Superseded();
      startTurn();
    }
    startTurn();
    const pause = () => (performance.now() > turnEnds ? giveWay() : undefined);
    const { memo, cache } = state;
    return { release, timeZone, versions, memo, cache, files: filesWith(job.mediaFolders), limited, fetchMedia, pause };
  }

  async function resultOf(state: State, job: Job): Promise<Result> {
    const known = knownResult(state, job);
    if (known) return known;
    latest = job;
    const result = await checkAndRender(await renderFor(state, job), job.now);
    state.last = { job, result };
    return result;
  }

  async function previewOf(state: State, job: Job, address: string): Promise<Previewed> {
    const alone = async () => previewPage(await renderFor(state, job), job.now, address);
    const page = !knownResult(state, job) && (await alone());
    if (page) return page;
    const { database, built, cache } = state;
    const search = searchIn(built && !sequenceOf(database) ? built : database);
    const found = previewIn(await (await resultOf(state, job)).snapshot?.(), cache, address, search);
    // A snapshot lacks the pages of a language that is off the site.
    return found.file ? found : ((await alone()) ?? found);
  }

  return {
    check: (job: Job): Promise<Fault[]> =>
      withState(async (state) => {
        const { faults, snapshot } = await resultOf(state, job);
        if (job.inBackground && faults.length === 0) await snapshot?.();
        return faults;
      }).catch((error) => (error instanceof Superseded ? [] : Promise.reject(error))),

    /** Stores the site as the folder's snapshot, unless it has faults. */
    commit: (job: Job, { head, address, base, despiteFaults }: Commit): Promise<Fault[]> =>
      withState(async (state) => {
        const { faults, snapshot } = await resultOf(state, job);
        if (!snapshot || (faults.length && !despiteFaults)) return faults;
        const files = filesWith();
        function complete(rows: Row[]) {
          for (const { section, json } of rows)
            for (const name of section === 'used' && json ? JSON.parse(json) : [])
              required(state.cache.has(name) || files.adopt(name) || undefined);
          updateSearchIndex(state.database, rows);
        }
        state.write({ ...(await snapshot()), head, address }, base, complete);
        return faults;
      }),

    /** One address, with any query, of the site as it would be, whatever faults it has. */
    preview(job: Job, address: string): Promise<Previewed> {
      const preview = withState((state) => previewOf(state, job, address));
      previews.add(preview);
      return preview.finally(() => previews.delete(preview));
    },

    /** Draws a file that the snapshot lists as `onDemand`. */
    draw: (name: string): Promise<string> =>
      withState(({ cache }) => {
        const files = filesWith();
        if (originalOf(name) !== name)
          return files.putAs(name, () => drawMailCopy(required(files.find(originalOf(name)))));
        return files.putAs(name, () => shareImage(required(cachedJson(cache, recipeName(name))), files.find));
      }),
  };
}

export type Renderer = ReturnType<typeof createRenderer>;
