import { endOf, startOf, uidByTitle } from '../../forms/event';
import type { FormEvent } from '../../forms/form';
import { timestamp } from '../../store/schema';
import type { StoredEvent } from '../queries/events';

// A form's event stays the same event through every edit, until the form is given a new date after it has taken place.

/** An event as one revision of its form had it. */
export interface EventVersion {
  revision: string;
  form: string;
  details: FormEvent;
  /** When the form was given this date. */
  datedAt: number;
}

const differIn = (keys: (keyof FormEvent)[]) => (one: FormEvent, other: FormEvent) =>
  keys.some((key) => one[key] !== other[key]);
const isMoved = (one: FormEvent, other: FormEvent) =>
  endOf(one) !== endOf(other) || differIn(['date', 'time', 'link', 'place'])(one, other);
const sharesNothing = (one: FormEvent, other: FormEvent) => one.title !== other.title && one.date !== other.date;

const isReuse = (earlier: FormEvent, { details, datedAt }: EventVersion) =>
  startOf(details) !== startOf(earlier) && endOf(earlier) <= datedAt && datedAt < endOf(details);

/** Whether this version, just published, is an edit of the form's latest event. */
export function continues(event: StoredEvent, version: EventVersion): boolean {
  // A new form can take the name of a deleted one.
  if (!event.isPublished && sharesNothing(event.details, version.details)) return false;
  const mendsTypo = event.isBackdated && event.details.title === version.details.title;
  return mendsTypo || !isReuse(event.details, version);
}

/**
 * Whether a revision that was never recorded, such as an earlier release's, had the same event as the `later` ones,
 * nearest first. Their order is partly a guess, so a doubtful one is kept apart.
 */
export const precedes = (earlier: FormEvent, later: [EventVersion, ...EventVersion[]]) =>
  !isReuse(earlier, later[0]) && later.some(({ details }) => !sharesNothing(earlier, details));

export function newEvent({ revision, form, details }: EventVersion, uidsInUse: string[]): StoredEvent {
  const uid = uidByTitle(form, details);
  return {
    id: revision,
    form,
    uid: uidsInUse.includes(uid) ? `${uid}.${revision}` : uid,
    sequence: 0,
    details,
    isPublished: false,
    isBackdated: false,
    changedAt: timestamp(),
    untoldSince: null,
  };
}

/** The event, marked as differing from `before`, which those who had registered by `seenUntil` were shown. */
export function changedFrom(before: FormEvent, seenUntil: string | null, event: StoredEvent): StoredEvent {
  const moved = isMoved(before, event.details);
  if (!moved && before.title === event.details.title) return event;
  const untoldSince = moved && (seenUntil ?? '') > (event.untoldSince ?? '') ? seenUntil : event.untoldSince;
  return { ...event, sequence: event.sequence + 1, changedAt: timestamp(), untoldSince };
}

export function edited(event: StoredEvent, { details, datedAt }: EventVersion): StoredEvent {
  const before = event.details;
  const isBackdated =
    startOf(before) === startOf(details)
      ? event.isBackdated
      : endOf(details) <= datedAt && (event.isBackdated || datedAt < endOf(before));
  return changedFrom(before, timestamp(), { ...event, details, isBackdated });
}
