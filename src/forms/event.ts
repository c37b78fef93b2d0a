import { calendarFile } from '../lib/calendar';
import { indiaOffset, indiaZone } from '../lib/time-zones';
import type { FormEvent } from './form';

/** An event as it is now, with what a calendar knows it by. */
export interface CurrentEvent extends FormEvent {
  uid?: string;
  sequence?: number;
}

export const startOf = ({ date, time }: FormEvent) => Date.parse(`${date}T${time}:00${indiaOffset}`);
export const endOf = (event: FormEvent) => startOf(event) + (event.minutes ?? 60) * 60_000;

/** The event with `over` set if it has ended by `now`. */
export const eventAt = <Event extends FormEvent>(now: number, event: Event): Event => ({
  ...event,
  over: endOf(event) <= now || undefined,
});

export const whenOf = (event: FormEvent, lang = 'en') =>
  `${new Intl.DateTimeFormat(`${lang}-IN`, { dateStyle: 'full', timeStyle: 'short', timeZone: indiaZone }).format(startOf(event))} IST`;

/** An event's first UID. Calendars hold these, so the formula must never change. */
export const uidByTitle = (form: string, { title }: FormEvent) => `${form}.${encodeURIComponent(title.toWellFormed())}`;

export function calendarOf(form: string, event: CurrentEvent, siteUrl: string): string {
  const { title, link, place, uid = uidByTitle(form, event), sequence = 0 } = event;
  return calendarFile([
    {
      id: `${uid}@${new URL(siteUrl).hostname}`,
      sequence,
      title,
      start: startOf(event),
      end: endOf(event),
      description: link,
      location: place ?? link,
      remindMinutesBefore: 15,
    },
  ]);
}
