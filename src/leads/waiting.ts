import type { InboxLead, Outcome } from '../store/records';

const hourMs = 60 * 60_000;

/** The site promises a reply within this time. */
export const replyDeadlineMs = 24 * hourMs;
/** A sales lead that has waited this long needs attention, while there is still time to keep the promise. */
export const escalateAfterMs = 20 * hourMs;

/** Nobody reaches one of these without having spoken to the person, so each counts as an answer. */
export const answeringOutcomes: readonly Outcome[] = ['qualified', 'won', 'lost'];

/** A lead that got its outcome in an earlier release can be answered with no `answeredAt`. */
export const isAnswered = ({ answeredAt, outcome }: Pick<InboxLead, 'answeredAt' | 'outcome'>) =>
  answeredAt !== null || answeringOutcomes.includes(outcome);

/** Someone is waiting for our reply. The `waiting` filter asks the database the same. */
export const isWaiting = ({
  kind,
  held,
  answeredAt,
  outcome,
}: Pick<InboxLead, 'kind' | 'held' | 'answeredAt' | 'outcome'>) =>
  kind !== 'subscription' && !held && answeredAt === null && outcome === 'open';
