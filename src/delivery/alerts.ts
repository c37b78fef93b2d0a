import type { Logger } from 'pino';
import type { Vendor } from '../content/kinds/vendor';
import { sendMail } from '../mail/smtp';
import type { MailSettings } from '../settings/mail';
import type { Settings } from '../settings/settings';
import { claimRun, isTooSoon, setNextRun } from '../store/periodic-jobs';
import type { Store } from '../store/store';
import { deskUrlOf } from './destinations';
import { digestOf } from './mail/digest';
import { markMailed, raiseAlerts, unmailedAlerts } from './queries/alerts';
import { markPausesMailed, readPauses } from './queries/pauses';

const alertsPerRound = 500;
const digestEveryMs = 60 * 60_000;
const digestRetryMs = 5 * 60_000;

/** Logs each problem once, on whichever instance sees it first. */
export async function logAlerts({ db }: Store, log: Logger): Promise<void> {
  for (const { lead_id: lead, destination, problem } of await raiseAlerts(db, alertsPerRound)) {
    log.warn({ lead, destination: destination || undefined, problem }, 'lead needs attention');
  }
}

/** Mails the new alerts as one digest, at most once an hour. Does nothing when mail is not configured. */
export async function mailDigest(
  { db }: Store,
  settings: Settings,
  mail: MailSettings | undefined,
  vendor: Vendor,
  log: Logger,
): Promise<void> {
  if (!mail || (await isTooSoon(db, 'digest', digestEveryMs))) return;
  const alerts = await unmailedAlerts(db);
  const pauses = (await readPauses(db)).filter(({ cause, mailed }) => cause !== 'rate' && !mailed);
  if (alerts.length + pauses.length === 0 || !(await claimRun(db, 'digest', digestEveryMs))) return;

  const digest = digestOf(alerts, pauses, await deskUrlOf(settings, db), vendor);
  const { kind } = await sendMail(mail, vendor, { ...digest, to: mail.alerts });
  if (kind === 'delivered') {
    await markMailed(db, alerts);
    await markPausesMailed(db, pauses);
    log.info({ alerts: alerts.length }, 'digest mailed');
    return;
  }
  // The alerts stay for the next digest, which is sent early only if this one certainly did not arrive.
  if (kind === 'retry') await setNextRun(db, 'digest', digestRetryMs);
  log.error({ alerts: alerts.length, outcome: kind }, 'digest not mailed');
}
