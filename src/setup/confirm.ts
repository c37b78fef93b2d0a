import type { Data } from '../content/data';
import { unconfirmed } from '../content/kinds/unconfirmed';
import { type Editor, EditorConflict, type Person } from '../documents/editor';
import { applyPlan } from '../documents/plan';
import type { Ours } from './finding';
import { entriesIn } from './shipped-findings';

const file = unconfirmed.files;

/** Takes an entry off the list of what came with the site, or puts it back. It is published, so it is in History. */
export function confirm(editor: Editor, person: Person, { list, entry, isConfirmed }: Ours) {
  if (!isConfirmed && !entriesIn(editor.installation.release.shipped, list).includes(entry))
    throw new EditorConflict('That did not come with the site.');
  function changed(data: Data): Data {
    const entries = entriesIn({ [file]: data }, list);
    if (entries.includes(entry) !== isConfirmed) return data;
    return { ...data, [list]: isConfirmed ? entries.filter((each) => each !== entry) : [...entries, entry] };
  }
  return applyPlan(editor, person, {
    action: isConfirmed ? 'confirmed' : 'confirmation-undone',
    files: [entry],
    edits: () => ({}),
    // As a rewrite, it is made in any draft of the list too.
    rewrite: (each, data) => (each === file ? changed(data) : data),
  });
}
