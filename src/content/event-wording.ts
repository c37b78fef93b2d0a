import { type CurrentEvent, calendarOf, whenOf } from '../forms/event';
import type { Form, FormEvent } from '../forms/form';
import type { Words } from './kinds/words';

/** The form as it reads once `event` is over: it promises no seat, and offers the recording if there is one. */
export function wordedFor(form: Form, event: FormEvent | undefined, { events }: Words): Form {
  if (!event?.over) return form;
  const success = event.recording ? events.hereIsRecording : events.tooLate;
  const title = form.event?.title ?? event.title;
  return { ...form, title, submit: events.getRecording, success, acknowledgement: { subject: title, text: success } };
}

/** What a mail says about an event, and the calendar file that goes with it until it is over. */
export function eventInMail(form: string, event: CurrentEvent, words: Words, siteUrl: string, language?: string) {
  const lines = (...each: (string | undefined)[]) => each.filter(Boolean).join('\n');
  const heading = lines(event.title, whenOf(event, language));
  if (event.over) return { paragraphs: [heading, event.recording && `${words.events.watch}:\n${event.recording}`] };
  return {
    paragraphs: [lines(heading, event.place, event.link && `${words.mail.join} ${event.link}`), words.mail.calendar],
    attachments: [{ filename: `${form}.ics`, contentType: 'text/calendar', content: calendarOf(form, event, siteUrl) }],
  };
}
