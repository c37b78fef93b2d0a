import type { Context } from '../app/context';
import { acceptsForm } from '../delivery/destination';
import { gatherMs, type NoticeRoute, queueNotices } from '../delivery/queries/notices';
import { escalateAfterMs } from '../leads/waiting';
import type { NoticeKind } from '../store/mail-schema';
import { paced } from '../store/pacing';
import type { Db } from '../store/schema';
import { isAway, listUsers } from '../team/queries/users';
import { type DueLead, dueTimers, stopTimers, type Timer } from './queries/timers';
import { readRouting } from './settings';
import { workingTimeAgo } from './working-hours';

const remindAfterMs = 60 * 60_000;
/** When one lead is due, those due this soon go with it. So a flood brings one mail, and not one every few seconds. */
const lookAheadMs = 10 * 60_000;

/** The recipient that stands for SALES_EMAIL, when no person can be told. */
export const mailbox = 'mailbox';

interface Step {
  kind: NoticeKind;
  timer: Timer;
  /** A timer that started at this time or earlier has run out by `now`. */
  startedBy(now: number): number;
  recipientsOf(lead: DueLead): Omit<NoticeRoute, 'leadId'>[];
}

const byMail = (recipient: string) => ({ channel: 'email', recipient });

/**
 * Queues a reminder for each sales lead that has waited a working hour, and an escalation at 20 hours. Each goes once.
 */
export async function followUp(
  { store: { db }, settings, connections }: Context,
  stopping: AbortSignal,
): Promise<void> {
  const [{ assigns, reminds, hours }, team] = [await readRouting(db), await listUsers(db)];
  const admins = team.filter(({ roles }) => roles.includes('admin')).map(({ id }) => id);
  const steps: Step[] = [
    {
      kind: 'reminded',
      timer: 'remind_from',
      startedBy: (now) => workingTimeAgo(remindAfterMs, now, hours, settings.timeZone),
      recipientsOf({ ownerId }) {
        if (team.some((user) => user.id === ownerId && !isAway(user))) return [byMail(ownerId ?? '')];
        // Where leads are not assigned here, one without an owner is being looked after somewhere else.
        return ownerId || (assigns && team.length > 0) ? [byMail(mailbox)] : [];
      },
    },
    {
      kind: 'escalated',
      timer: 'escalate_from',
      startedBy: (now) => now - escalateAfterMs,
      recipientsOf: (lead) => [
        ...(admins.length ? admins : [mailbox]).map(byMail),
        ...connections
          .destinations()
          .filter((destination) => destination.notify && acceptsForm(destination, lead))
          .map(({ name }) => ({ channel: name, recipient: name })),
      ],
    },
  ];
  // Timers run out even while reminders are off, so that turning them on brings no backlog.
  for (const step of steps) await takeStep(db, reminds ? step : { ...step, recipientsOf: () => [] }, stopping);
}

async function takeStep(db: Db, { kind, timer, startedBy, recipientsOf }: Step, stopping: AbortSignal): Promise<void> {
  const now = Date.now();
  let lookingAhead = false;
  while (!stopping.aborted) {
    const time = new Date(startedBy(lookingAhead ? now + lookAheadMs : now)).toISOString();
    const ids = await dueTimers(db, timer, time);
    if (ids.length === 0) return;
    const queueSome = async (trx: Db) => {
      const waiting = await stopTimers(trx, timer, time, ids);
      const routes = waiting.flatMap((lead) => recipientsOf(lead).map((to) => ({ leadId: lead.id, ...to })));
      await queueNotices(trx, kind, routes, gatherMs);
      lookingAhead ||= routes.length > 0;
    };
    await paced(() => db.transaction().execute(queueSome));
  }
}
