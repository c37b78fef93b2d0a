import { type Shared, sharedOf } from '../content/content';
import type { Sources } from '../content/data';
import { withoutDocuments } from '../content/languages/languages';
import { kindOf, placeholdersOf } from '../content/read-content';
import { isSharedFile, readShared } from '../publishing/published-shared';
import { currentNames } from '../publishing/queries/names';
import type { Editor } from './editor';
import { findSetAside } from './queries/drafts';
import { anchorsIn, type DocumentSummary } from './summary';
import { textsLacking } from './translations';
import { readWorkspace, type Workspace } from './workspace';

/** The shared content (forms, claims and so on), with every draft applied that has no faults. */
function sharedWith(live: Sources, drafts: Sources): Shared | undefined {
  const { content, faults } = readShared({ ...live, ...drafts });
  const valid = Object.entries(drafts).filter(([file]) => !faults.some((fault) => fault.file === file));
  return valid.length < Object.keys(drafts).length
    ? sharedWith(live, Object.fromEntries(valid))
    : content && sharedOf(content);
}

/** Without the translated documents, which are large and which few previews need. */
function draftedShared({ site }: Editor, { live, drafts }: Workspace): Shared {
  const published = site.shared();
  const drafted = Object.fromEntries([...drafts].map(([file, { data }]) => [file, data]));
  const hasSharedDrafts = [...drafts.keys()].some(isSharedFile);
  const languages = withoutDocuments(published.languages ?? {});
  return { ...((hasSharedDrafts && sharedWith(live, drafted)) || published), languages };
}

/** What only the preview of a page needs, and so `readEditorSite` leaves out. */
export async function readPreviewData(editor: Editor) {
  const { duties } = draftedShared(editor, await readWorkspace(editor));
  // No block reads the other three.
  const documents = { duties } as Pick<Shared, 'duties' | 'trialKit' | 'unopenedLinks' | 'unconfirmed'>;
  return { css: editor.site.served().snapshot.assets.css, documents };
}

/** What every list and editor needs to know about the site. Drafts count, unless they have faults. */
export async function readEditorSite(editor: Editor, siteUrl: string) {
  const workspace = await readWorkspace(editor);
  const { sources, summaryOf } = workspace;
  const { snapshot } = editor.site.served();
  const allShared = draftedShared(editor, workspace);
  const { duties, trialKit, unopenedLinks, unconfirmed, ...shared } = allShared;

  const documents: DocumentSummary[] = Object.keys(sources).map((file) => ({
    ...summaryOf(file),
    ...(kindOf(file) === 'translations' && { lacking: textsLacking(file, sources) }),
  }));
  const links = documents.flatMap(({ file, path, title }) =>
    path ? [{ href: path, label: title, anchors: anchorsIn(file, sources[file] ?? {}) }] : [],
  );
  const { content } = editor.store;
  const gone = (await currentNames(content).execute()).filter(({ path }) => kindOf(path) && !(path in sources));
  const removed = await Promise.all(
    gone.map(async ({ path, document }) => summaryOf(path, (await findSetAside(content, document))?.data)),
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
