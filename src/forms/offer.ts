import { type CalendarEvent, calendarFile } from '../lib/calendar';
import { indiaOffset, indiaZone } from '../lib/time-zones';
import { type Form, type FormEvent, findForm } from './form';

// What a form gives in return: a file, and a place at an event. None of it is in the page before the form is sent.

/** The addresses that a sent form has unlocked. */
export interface Unlocked {
  download?: string;
  calendar?: string;
  join?: string;
}

export const usualLinkDays = 7;

export const offersSomething = ({ download, event }: Form) => Boolean(download || event);

/** An event that has been moved since is given as it stands today. One with another title is another event. */
export function eventOf(shown: Form, forms: Record<string, Form>): FormEvent | undefined {
  const today = findForm(forms, shown.id)?.event;
  return today?.title === shown.event?.title ? today : shown.event;
}

/** In a parameter named `token`, which is dropped from any address that is counted or kept. */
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
