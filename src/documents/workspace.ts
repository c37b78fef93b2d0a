import { type Data, type Sources, unreadIn } from '../content/data';
import { nameOf } from '../content/document-name';
import { closingTime } from '../content/openings';
import { kindOf, placeholdersOf } from '../content/read-content';
import { fill } from '../lib/placeholders';
import { writtenAddress } from '../publishing/addresses';
import { currentNames } from '../publishing/queries/names';
import { documentsIn } from '../render/snapshot';
import { versionOf } from '../render/version';
import { articlePath } from '../site/blog/addresses';
import { isOutdated } from './drafts';
import { authorNames, type Editor, publishedNow } from './editor';
import { listDrafts } from './queries/drafts';
import { isOpen, listRequests } from './queries/requests';
import { listSchedules } from './queries/schedules';
import type { DocumentState, DocumentSummary, PublishRequest, Schedule } from './summary';
import { jobTitles, summarise } from './summary';

export interface OpenDocument extends DocumentSummary {
  /** The draft if there is one, and otherwise what is published. */
  data: Data;
  /** A save or a publish sends this back, so that the server can tell whether anything has changed since. */
  version: string;
  hasDraft: boolean;
  isPublished: boolean;
  /** The URL path of the published version. */
  livePath?: string;
  /** Whether the site's version was changed after the draft began. */
  isOutdated: boolean;
}

const endings: Partial<Record<PublishRequest['state'], string>> = {
  published: 'Published',
  discarded: 'Discarded',
  returned: 'Handed back',
  withdrawn: 'Withdrawn',
};

/** The editor's view of every document at one moment: the published data, overlaid with their drafts. */
export async function readWorkspace(editor: Editor) {
  const { store, site, installation } = editor;
  // Drafts are read first, so that a document published meanwhile is seen twice instead of being missed.
  const drafts = new Map((await listDrafts(store.content)).map((draft) => [draft.path, draft]));
  const schedules = await listSchedules(store.content);
  const requests = new Map((await listRequests(store.content)).map((request) => [request.path, request]));
  const published = await publishedNow(editor);
  const ids = new Map(
    (await currentNames(store.content).whereRef('document', '!=', 'path').execute()).map(({ path, document }) => [
      path,
      document,
    ]),
  );
  const nameOfAuthor = await authorNames(editor);
  const placeholders = placeholdersOf(site.shared());
  const live = documentsIn(published.sources);
  const sources: Sources = { ...live, ...Object.fromEntries([...drafts].map(([file, { data }]) => [file, data])) };

  const titleOfJob = jobTitles(sources, placeholders);

  function isClosed(file: string) {
    const job = kindOf(file) === 'jobs' && site.shared().jobs[nameOf(file)];
    return job ? job.closed || closingTime(job) <= Date.now() : undefined;
  }

  function describe(file: string, data = sources[file] ?? installation.release.shipped[file] ?? {}) {
    const summary = summarise(file, unreadIn(data) ? (live[file] ?? {}) : data, placeholders);
    if (summary.kind === 'jobs' && !unreadIn(data)) return { ...summary, title: titleOfJob(file) ?? summary.title };
    const translated = summary.kind === 'translations' && writtenAddress(file, sources);
    return translated ? { ...summary, path: fill(translated, placeholders) } : summary;
  }

  function scheduleOf(file: string): Schedule | undefined {
    const row = schedules.find(({ path }) => path === file);
    if (!row) return;
    const others = schedules.filter(({ batch, path }) => batch === row.batch && path !== file);
    return {
      by: nameOfAuthor(row.author),
      at: row.due_at,
      together: others.map(({ path }) => path),
      outdated: row.version !== versionOf(sources[file]) || isOutdated(published, row),
      failure: row.failure ?? undefined,
    };
  }

  function requestOf(file: string, schedule?: Schedule): PublishRequest | undefined {
    const [row, draft] = [requests.get(file), drafts.get(file)];
    if (!row || (isOpen(row) && !draft)) return;
    const { author, note, asked_at: at, answered_by, answered_at } = row;
    const state = row.state === 'scheduled' && (!schedule || schedule.failure) ? 'waiting' : row.state;
    const ending = endings[state];
    const answer = ending
      ? { text: `${ending} by ${nameOfAuthor(`${answered_by}`)}`, at: `${answered_at}` }
      : undefined;
    return { author, by: nameOfAuthor(author), at, note, state, outdated: draft?.version !== row.version, answer };
  }

  function stateOf(file: string, schedule?: Schedule): DocumentState {
    if (schedule) return schedule.failure ? 'failed' : 'scheduled';
    if (drafts.has(file)) return file in live ? 'changed' : 'draft';
    if (!(file in live)) return 'removed';
    if (kindOf(file) === 'forms' && live[file]?.hidden) return 'hidden';
    if (isClosed(file)) return 'closed';
    return kindOf(file) === 'articles' && !site.served().pages.has(articlePath(nameOf(file))) ? 'held' : 'published';
  }

  function summaryOf(file: string, data?: Data): DocumentSummary {
    const [schedule, draft] = [scheduleOf(file), drafts.get(file)];
    const last = draft ? { author: draft.author, at: draft.saved_at } : published.stamps[file];
    return {
      id: ids.get(file) ?? file,
      ...describe(file, data),
      state: stateOf(file, schedule),
      closed: isClosed(file),
      edited: last && { by: nameOfAuthor(last.author), at: last.at },
      schedule,
      request: requestOf(file, schedule),
      overtaken: published.overtaken.includes(file),
    };
  }

  return { published, live, drafts, requests, sources, placeholders, describe, summaryOf, nameOfAuthor };
}

export type Workspace = Awaited<ReturnType<typeof readWorkspace>>;

export function openDocument(workspace: Workspace, file: string): OpenDocument {
  const { published, live, drafts, sources, describe, summaryOf } = workspace;
  const draft = drafts.get(file);
  return {
    ...summaryOf(file),
    data: sources[file] ?? {},
    version: draft?.version ?? versionOf(live[file]),
    hasDraft: Boolean(draft),
    isPublished: file in live,
    livePath: file in live ? describe(file, live[file]).path : undefined,
    isOutdated: isOutdated(published, draft),
  };
}
