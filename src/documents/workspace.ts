import { isShared, type Shared, type Sources, sharedOf } from '../content/content';
import { nameOf } from '../content/document-name';
import { anyBlock } from '../content/parts';
import { kindOf, readContent } from '../content/read-content';
import { fill } from '../lib/placeholders';
import { documentsIn } from '../render/snapshot';
import { clashes } from './catch-up';
import { authorNames, type Editor, placeholdersOf, publishedNow, versionOf } from './editor';
import { fileNow } from './lineage';
import { memoize } from './memoize';
import { lastSetAside, listDrafts } from './queries/drafts';
import { listSchedules } from './queries/schedules';
import type { DocumentState, DocumentSummary, Schedule } from './summary';
import { anchorsIn, summarise, writtenAddress } from './summary';
import { textsLacking } from './translations';

/** A text and its version id. A save or a publish sends the id back, so that the server can detect a conflict. */
export interface Versioned {
  text: string;
  version: string;
}

export interface DocumentStatus extends DocumentSummary {
  version: string;
  hasDraft: boolean;
  isPublished: boolean;
  /** The URL path of the published version. */
  livePath?: string;
  /** Whether the draft, or its scheduled copy, has a merge conflict with a version that was published later. */
  clashes: boolean;
}

/** `text` is the draft if there is one, and otherwise the published text. */
export type OpenDocument = DocumentStatus & Versioned;

/** The editor's view of every document at one moment: the published texts, overlaid with their drafts. */
export async function readWorkspace(editor: Editor) {
  const { store, site, installation } = editor;
  // Drafts are read first, so that a document published meanwhile is seen twice instead of being missed.
  const drafts = new Map((await listDrafts(store.content)).map((draft) => [draft.path, draft]));
  const schedules = await listSchedules(store.content);
  const published = await publishedNow(editor);
  const nameOfAuthor = await authorNames(editor);
  const placeholders = placeholdersOf(site.shared());
  const live = documentsIn(published.sources);
  const texts: Sources = { ...live, ...Object.fromEntries([...drafts].map(([file, { body }]) => [file, body])) };

  function describe(file: string, text = texts[file] ?? installation.release.shipped[file] ?? '') {
    const summary = memoize(['summary', file, text, placeholders], () => summarise(file, text, placeholders));
    const translated = summary.kind === 'translations' && writtenAddress(file, texts);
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
      outdated: row.body !== texts[file],
      failure: row.failure ?? undefined,
    };
  }

  function stateOf(file: string, schedule?: Schedule): DocumentState {
    if (schedule) return schedule.failure ? 'failed' : 'scheduled';
    if (drafts.has(file)) return file in live ? 'changed' : 'draft';
    if (!(file in live)) return 'removed';
    const { articles } = site.served().snapshot;
    return kindOf(file) === 'articles' && !articles.some(({ slug }) => slug === nameOf(file)) ? 'held' : 'published';
  }

  function summaryOf(file: string, text?: string): DocumentSummary {
    const [schedule, draft] = [scheduleOf(file), drafts.get(file)];
    const last = draft ? { author: draft.author, at: draft.saved_at } : published.stamps?.[file];
    return {
      ...describe(file, text),
      state: stateOf(file, schedule),
      edited: last && { by: nameOfAuthor(last.author), at: last.at },
      schedule,
      overtaken: published.overtaken.includes(file),
    };
  }

  return { published, live, drafts, schedules, texts, placeholders, describe, summaryOf, nameOfAuthor };
}

export type Workspace = Awaited<ReturnType<typeof readWorkspace>>;

export function openDocument(workspace: Workspace, file: string): OpenDocument {
  const { published, live, drafts, schedules, texts, describe, summaryOf } = workspace;
  const draft = drafts.get(file);
  const scheduled = schedules.find(({ path, failure }) => path === file && !failure);
  return {
    ...summaryOf(file),
    text: texts[file] ?? '',
    version: versionOf(texts[file]),
    hasDraft: Boolean(draft),
    isPublished: file in live,
    livePath: file in live ? describe(file, live[file]).path : undefined,
    clashes: clashes(published, draft) || clashes(published, scheduled),
  };
}

const isSharedFile = (file: string) => isShared(kindOf(file) ?? '');

/** The shared content (forms, claims and so on), with every draft applied that has no faults. */
function sharedWith(live: Sources, drafts: Sources): Shared | undefined {
  // Pages and articles are left out for speed. Single-file kinds must all stay, or `readContent` gives up.
  const small = Object.entries({ ...live, ...drafts }).filter(([file]) => isSharedFile(file) || !file.includes('/'));
  const { content, faults } = readContent(Object.fromEntries(small), anyBlock, memoize);
  const valid = Object.entries(drafts).filter(([file]) => !faults.some((fault) => fault.file === file));
  return valid.length < Object.keys(drafts).length
    ? sharedWith(live, Object.fromEntries(valid))
    : content && sharedOf(content);
}

/** Without the translated documents, which are large and which few previews need. */
function draftedShared({ site }: Editor, { live, drafts }: Workspace): Shared {
  const published = site.shared();
  const drafted = Object.fromEntries([...drafts].map(([file, { body }]) => [file, body]));
  const hasSharedDrafts = [...drafts.keys()].some(isSharedFile);
  const languages = Object.entries(published.languages ?? {}).map(([lang, each]) => [lang, { ...each, documents: {} }]);
  return { ...((hasSharedDrafts && sharedWith(live, drafted)) || published), languages: Object.fromEntries(languages) };
}

/** What only the preview of a page needs, and so `readEditorSite` leaves out. */
export async function readPreviewData(editor: Editor) {
  const { duties, trialKit, unopenedLinks } = draftedShared(editor, await readWorkspace(editor));
  return { css: editor.site.served().snapshot.assets.css, documents: { duties, trialKit, unopenedLinks } };
}

/** What every list and editor needs to know about the site. Drafts count, unless they have faults. */
export async function readEditorSite(editor: Editor, siteUrl: string) {
  const workspace = await readWorkspace(editor);
  const { published, texts, summaryOf } = workspace;
  const { snapshot } = editor.site.served();
  const allShared = draftedShared(editor, workspace);
  const { duties, trialKit, unopenedLinks, ...shared } = allShared;

  const documents: DocumentSummary[] = Object.keys(texts).map((file) => ({
    ...summaryOf(file),
    ...(kindOf(file) === 'translations' && { lacking: textsLacking(file, texts) }),
  }));
  const links = documents.flatMap(({ file, path, title }) =>
    path ? [{ href: path, label: title, anchors: anchorsIn(texts[file] ?? '') }] : [],
  );
  const setAside = await lastSetAside(editor.store.content, Object.keys(texts));
  const lastTexts = new Map(setAside.map(({ path, body }) => [path, body]));
  const gone = new Set([
    ...Object.entries(published.stamps ?? {}).map(([file, { at }]) => fileNow(published.renames, file, at)),
    ...setAside.map(({ path, saved_at }) => fileNow(published.renames, path, saved_at)),
  ]);
  const removed = [...gone].flatMap((file) =>
    kindOf(file) && !(file in texts) ? summaryOf(file, lastTexts.get(file)) : [],
  );
  const { assets, articles } = snapshot;
  return {
    shared,
    assets: { ...assets, css: '' },
    placeholders: placeholdersOf(allShared),
    articles,
    links,
    documents,
    /** Deleted documents, which their history can bring back. */
    removed,
    siteUrl,
  };
}
