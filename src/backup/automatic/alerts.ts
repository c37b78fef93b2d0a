import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Context } from '../../app/context';
import { deskUrlOf } from '../../delivery/destinations';
import { screens } from '../../desk/screens';
import { sendMail } from '../../mail/smtp';
import { claimRun, setNextRun } from '../../store/periodic-jobs';
import { dayMs } from '../../store/schema';
import { type BackupProblem, backupProblems } from './problems';

const mailRetryMs = 15 * 60_000;

/** Logs and mails each problem once a day for as long as it lasts, from whichever instance sees it first. */
export async function alertOfBackups(context: Context): Promise<void> {
  const { store, settings, log } = context;
  for (const problem of await backupProblems(store.db, settings)) {
    const { kind, title, text } = problem;
    const name = kind === 'disk' ? `disk ${hostname()}` : `backup ${kind}`;
    // A full disk may refuse the claim, and that is when the log is needed most.
    if (await claimRun(store.db, `${name} logged`, dayMs).catch(() => true)) log.error({ kind, text }, title);
    await mailProblem(context, problem, `${name} mailed`);
  }
}

async function mailProblem(context: Context, { title, text }: BackupProblem, job: string): Promise<void> {
  const { store, settings, site, log } = context;
  const mail = context.connections.mail();
  if (!mail || !(await claimRun(store.db, job, dayMs))) return;
  const { vendor } = site.shared();
  const { kind } = await sendMail(mail, vendor, {
    id: randomUUID(),
    to: mail.alerts,
    subject: `${vendor.name} website: ${title}`,
    paragraphs: [
      text,
      `An admin can see more at\n  ${await deskUrlOf(settings, store.db)}${screens.backups.path}`,
      'This is sent once a day until it is fixed.',
    ],
  });
  if (kind === 'delivered') return;
  await setNextRun(store.db, job, mailRetryMs);
  log.error({ outcome: kind }, 'backup alert not mailed');
}
