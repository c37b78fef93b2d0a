import { type Data, unreadIn } from '../content/data';
import { unconfirmed } from '../content/kinds/unconfirmed';
import { type Editor, EditorConflict, type Person } from '../documents/editor';
import { applyPlan } from '../documents/plan';
import type { Ours } from './finding';
import { entriesIn } from './shipped-findings';

const file = unconfirmed.files;

type Confirmation = Omit<Ours, 'entry'> & { entries: string[] };

/** Takes entries off the list of what came with the site, or puts them back. That is a publish, so it is in History. */
export function confirm(editor: Editor, person: Person, { list, entries, isConfirmed }: Confirmation) {
  const shipped = entriesIn(editor.installation.release.shipped, list);
  if (!isConfirmed && entries.some((entry) => !shipped.includes(entry)))
    throw new EditorConflict('That did not come with the site.');
  function changed(data: Data): Data {
    const before = entriesIn({ [file]: data }, list);
    const after = isConfirmed
      ? before.filter((each) => !entries.includes(each))
      : [...new Set([...before, ...entries])];
    return unreadIn(data) || after.length === before.length ? data : { ...data, [list]: after };
  }
  return applyPlan(editor, person, {
    action: isConfirmed ? 'confirmed' : 'confirmation-undone',
    files: entries,
    edits: () => ({}),
    // As a rewrite, it is made in any draft of the list too.
    rewrite: (each, data) => (each === file ? changed(data) : data),
  });
}
