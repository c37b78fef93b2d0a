import { type CalendarEvent, calendarFile } from '../lib/calendar';
import { indiaOffset, indiaZone } from '../lib/time-zones';
import { type Form, type FormEvent, findForm } from './form';

// A form may offer a download or an event registration in return. Their links are revealed only after it is submitted.

/** The links that submitting a form has unlocked. */
export interface Unlocked {
  download?: string;
  calendar?: string;
  join?: string;
}

export const defaultLinkDays = 7;

export const offersSomething = ({ download, event }: Form) => Boolean(download || event);

/**
 * The event that a visitor registered for, with its current details in case it was rescheduled. If the form's event now
 * has another title, it is a different event, and the one that the visitor saw is returned.
 */
export function eventOf(shown: Form, forms: Record<string, Form>): FormEvent | undefined {
  const current = findForm(forms, shown.id)?.event;
  return current?.title === shown.event?.title ? current : shown.event;
}

/**
 * Builds the unlocked links. The parameter is named `token` so that `reportablePath` keeps it out of stored addresses.
 */
export function unlockedBy(shown: Form, forms: Record<string, Form>, token: string): Unlocked {
  const event = eventOf(shown, forms);
  const address = (name: string) => `/forms/${shown.id}/${name}?token=${token}`;
  return {
    download: shown.download && address('download'),
    calendar: event && address('event.ics'),
    join: event?.link,
  };
}

const startOf = ({ date, time }: FormEvent) => Date.parse(`${date}T${time}:00${indiaOffset}`);
export const endOf = (event: FormEvent) => startOf(event) + (event.minutes ?? 60) * 60_000;

export const whenOf = (event: FormEvent, lang = 'en') =>
  `${new Intl.DateTimeFormat(`${lang}-IN`, { dateStyle: 'full', timeStyle: 'short', timeZone: indiaZone }).format(startOf(event))} IST`;

export function calendarOf(form: string, event: FormEvent, siteUrl: string): string {
  const { title, link, place } = event;
  const entry: CalendarEvent = {
    id: `${form}.${encodeURIComponent(title)}@${new URL(siteUrl).hostname}`,
    title,
    start: startOf(event),
    end: endOf(event),
    description: link,
    location: place ?? link,
    remindMinutesBefore: 15,
  };
  return calendarFile([entry]);
}
