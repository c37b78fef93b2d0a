import { randomUUID } from 'node:crypto';
import { offsetsIn } from '../lib/time-zones';
import { recordEdit } from '../team/queries/audit';
import { authorIdOf, type Editor, EditorConflict, exclusively, type Person } from './editor';
import type { ValidationResult } from './plan';
import { review } from './plan';
import { draftsAsSeen, publishing } from './publish-drafts';
import type { Draft } from './queries/drafts';
import { answerRequest } from './queries/requests';
import { deleteSchedule, listSchedules, writeSchedule } from './queries/schedules';

const dayMs = 24 * 60 * 60_000;

/** The first instant at which a zone's clocks show this local time, such as 2027-01-26T09:30. */
export function momentOf(clock: string, zone: string): number {
  const [asUtc, offsetAt] = [Date.parse(`${clock}Z`), offsetsIn(zone)];
  const moments = [-dayMs, dayMs].map((shift) => asUtc - offsetAt(asUtc + shift));
  const real = moments.filter((moment) => moment + offsetAt(moment) === asUtc);
  if (real.length === 0) throw new EditorConflict(`The clocks skip that time in ${zone}. Choose another.`);
  return Math.min(...real);
}

/** Validates the drafts now, and stores a copy of them to publish at that time. */
export async function schedule(
  editor: Editor,
  person: Person,
  drafts: Draft[],
  clock: string,
): Promise<ValidationResult> {
  const zone = editor.timeZone;
  const due = momentOf(clock, zone);
  if (due <= Date.now()) throw new EditorConflict(`That time has passed in ${zone}. Choose a later one.`);
  const { faults } = await review(editor, person, publishing(drafts, person));
  if (faults.length) return { faults };

  const terms = {
    batch: randomUUID(),
    due_at: new Date(due).toISOString(),
    author: authorIdOf(person),
    failure: null,
  };
  const rows = drafts.map(({ document, data, base }) => ({ document, data: JSON.stringify(data), base, ...terms }));
  await exclusively(editor, async (trx) => {
    // The check takes a while, and a draft that was discarded or published meanwhile must not be scheduled.
    await draftsAsSeen(
      trx,
      drafts.map(({ path, version }) => ({ file: path, version })),
    );
    await writeSchedule(trx, rows);
    for (const { document } of rows) await answerRequest(trx, document, 'scheduled', terms.author);
    await recordEdit(
      editor.store,
      trx,
      person,
      'scheduled',
      `${filesOf(drafts)} for ${clock.replace('T', ' ')} (${zone})`,
    );
  });
  return { faults };
}

export const filesOf = (rows: { path: string }[]) => rows.map(({ path }) => path).join(', ');

/** Cancels the schedule that contains this document, including the other documents in it. */
export async function cancelSchedule(editor: Editor, person: Person, file: string): Promise<void> {
  await exclusively(editor, async (trx) => {
    const rows = await listSchedules(trx);
    const batch = rows.find(({ path }) => path === file)?.batch;
    if (!batch) throw new EditorConflict('It is no longer scheduled. It may have just gone live.');
    await deleteSchedule(trx, batch);
    const files = filesOf(rows.filter((row) => row.batch === batch));
    await recordEdit(editor.store, trx, person, 'schedule-cancelled', files);
  });
}
