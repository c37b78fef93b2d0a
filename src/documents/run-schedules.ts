import type { Context } from '../app/context';
import { sendMail } from '../mail/smtp';
import { readDeskState } from '../store/desk-state';
import { isOutage } from '../store/outages';
import { claimRun, setNextRun } from '../store/periodic-jobs';
import { recordEdit } from '../team/queries/audit';
import { findUser } from '../team/queries/users';
import { auditActorOf, type Editor, editorOf, personOf } from './editor';
import { applyPlan } from './plan';
import { publishing } from './publish-drafts';
import { deleteSchedule, dueSchedule, failSchedule, type Scheduled } from './queries/schedules';
import { filesOf } from './schedules';

const retryAfterMs = 30_000;
const giveUpAfterMs = 10 * 60_000;

class NoLongerScheduled extends Error {}

/** Publishes a schedule. Returns the reasons that it failed, or an empty string on success. */
async function publishSchedule(editor: Editor, rows: Scheduled[], { batch, author }: Scheduled): Promise<string> {
  // It goes live with the rights that its author has now, checked against the site as it is now. What a leaver has
  // scheduled still goes live, as a marketer's would.
  const user = await findUser(editor.store.db, author);
  const person = personOf(auditActorOf(author), user?.roles ?? [author === 'token' ? 'admin' : 'marketer']);
  if (!person.mayPublish) return 'The person who scheduled it may no longer publish.';
  const plan = publishing(rows, person);
  const { faults } = await applyPlan(editor, person, {
    ...plan,
    action: 'published-on-schedule',
    // Deleting the schedule in the publish's transaction makes it publish once, despite races and crashes.
    async settle(trx, edits) {
      if ((await deleteSchedule(trx, batch)) !== rows.length) throw new NoLongerScheduled();
      await plan.settle(trx, edits);
    },
  });
  const reasons = faults.map(
    ({ title, place, message }) => `${[title, place].filter(Boolean).join(' › ')}: ${message}.`,
  );
  return reasons.slice(0, 5).join('\n');
}

/** Publishes the schedule that has been due longest, if any is. */
export async function runDueSchedules(context: Context): Promise<void> {
  const { store, log } = context;
  const editor = editorOf(context);
  if (!editor) return;
  // A database outage is ignored here: the health check reports it, and this job runs again soon.
  const rows = await dueSchedule(store.content).catch((error) => (isOutage(error) ? [] : Promise.reject(error)));
  const [first] = rows;
  if (!first || !(await claimRun(store.db, 'schedules', retryAfterMs))) return;

  const failure = await publishSchedule(editor, rows, first).catch((err) => {
    if (err instanceof NoLongerScheduled || editor.installation.renderer.isClosed()) return '';
    if (isOutage(err) || Date.now() - Date.parse(first.due_at) < giveUpAfterMs) throw err;
    log.error({ err }, 'publishing failed');
    return 'The server could not publish it. Its log has the cause.';
  });
  await setNextRun(store.db, 'schedules', 0);
  if (!failure) return;
  const isFirstFailure = await store.content.transaction().execute(async (trx) => {
    const marked = await failSchedule(trx, first.batch, failure);
    if (marked) await recordEdit(store, trx, auditActorOf(first.author), 'schedule-failed', filesOf(rows));
    return marked;
  });
  if (!isFirstFailure) return;
  log.warn({ files: filesOf(rows) }, 'a scheduled publish failed');
  await mailAuthor(context, first, failure);
}

async function mailAuthor(
  { connections, site, store, log }: Context,
  { batch, author, path }: Scheduled,
  failure: string,
) {
  const user = await findUser(store.db, author);
  const mail = connections.mail();
  if (!user || !mail) return;
  const { kind } = await sendMail(mail, site.shared().vendor, {
    id: `schedule.${batch}`,
    to: { name: '', address: user.email },
    subject: 'What you scheduled was not published',
    headers: { 'Auto-Submitted': 'auto-generated' },
    paragraphs: [
      'The site is as it was, and your draft is kept. This stopped it:',
      failure,
      `Mend that, and publish or schedule it again:\n${await readDeskState(store.db, 'address')}/edit/${path}`,
    ],
  });
  if (kind !== 'delivered') log.error({ result: kind }, 'failed schedule not mailed');
}
