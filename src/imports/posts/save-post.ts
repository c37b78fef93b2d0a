import type { Data } from '../../content/data';
import { authorIdOf, exclusively, publishedNow } from '../../documents/editor';
import { holderOf } from '../../documents/locks';
import { findDraft, setAside, writeDraft } from '../../documents/queries/drafts';
import { listSchedules } from '../../documents/queries/schedules';
import type { Published } from '../../publishing/published';
import { claimName, pathOf } from '../../publishing/queries/names';
import { versionOf } from '../../render/version';
import type { ContentDb } from '../../store/content-schema';
import { ImportRefused, type ImportRun } from '../importer';
import type { Post } from './post';
import { findImported, saveImported } from './queries';

export type Saved = 'new' | 'updated' | 'same' | 'edited' | 'deleted';

/** Stores a post as a draft, unless someone has edited or deleted what an earlier import made of it. */
export async function savePost(run: ImportRun<unknown>, post: Post, file: string, data: Data): Promise<Saved> {
  const [version, was_public] = [versionOf(data), post.hidden ? (0 as const) : (1 as const)];

  async function stateOf(db: ContentDb, { sources }: Published): Promise<Saved> {
    const row = await findImported(db, 'key', post.key);
    const path = row ? await pathOf(db, row.document) : file;
    const present = (await findDraft(db, path))?.data ?? sources[path];
    if (!row && present) throw new ImportRefused(`Someone has just made ${file}. Run the import again.`);
    if (!row) return 'new';
    // A post that has been made private since must not be published in bulk, whatever else has become of it.
    if (!run.dryRun && row.was_public > was_public) await saveImported(db, { ...row, was_public });
    if (!present) return 'deleted';
    if (version === row.version) return versionOf(present) === version ? 'same' : 'edited';
    const isInUse = (await holderOf(db, row.document)) || (await listSchedules(db)).some((each) => each.path === path);
    return versionOf(present) === row.version && path === file && !isInUse ? 'updated' : 'edited';
  }

  if (run.dryRun) return stateOf(run.store.content, await publishedNow(run));
  return exclusively(run, async (trx, published) => {
    const state = await stateOf(trx, published);
    if (state !== 'new' && state !== 'updated') return state;
    const document = await claimName(trx, file);
    const earlier = await findDraft(trx, file);
    if (earlier) await setAside(trx, earlier);
    const base = versionOf(published.sources[file]);
    await writeDraft(trx, { document, data, base, tab: '', author: authorIdOf(run.person) });
    await saveImported(trx, { key: post.key, document, was_public, version });
    return state;
  });
}
