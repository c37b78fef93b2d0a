import { type Sources, sameData } from '../../content/data';
import { type Editor, EditorConflict, type Person } from '../../documents/editor';
import { listReplacements } from '../../documents/queries/replacements';
import { absent } from '../../documents/replace/carry';
import { publishStep } from '../../documents/replace/publish';
import { readWorkspace } from '../../documents/workspace';
import type { ContentDb } from '../../store/content-schema';
import type { Hideable } from '../finding';
import { articlesTitled, entriesIn } from '../shipped-findings';
import { withoutArticles, withoutSamples } from './without-samples';

// Hiding is recorded as a replacement with no words to find. So it reaches drafts and open tabs, and is undone, as one is.

const without: Record<Hideable, (live: Sources) => Sources> = {
  samples: withoutSamples,
  articles: (live) => withoutArticles(live, articlesTitled(live, entriesIn(live, 'articles'))),
};

export async function hide(editor: Editor, person: Person, what: Hideable) {
  const [latest] = await listReplacements(editor.store.content);
  const { live } = await readWorkspace(editor);
  const kept = without[what](live);
  const changes = new Map(
    Object.entries(live)
      .filter(([file, before]) => !sameData(before, kept[file]))
      .map(([file, before]) => [file, [{ before, after: kept[file] ?? absent }]]),
  );
  if (changes.size === 0) throw new EditorConflict('They are hidden already.');
  const record = { found: '', replacement: what, places: changes.size, undoes: null };
  const { faults } = await publishStep(editor, person, { record, latest: latest?.id, action: 'hidden', live, changes });
  return { faults };
}

/** What is hidden and can be shown again, the newest first. */
export async function listHidden(db: ContentDb) {
  const steps = await listReplacements(db);
  return steps
    .filter(({ id, found, undoes }) => !found && !undoes && !steps.some((other) => other.undoes === id))
    .map(({ id, replacement, created_at }) => ({ id, what: replacement as Hideable, at: created_at }));
}
