import { z } from 'zod';
import { group, line, paragraph } from '../fields';

const forKind = (title: string) =>
  group(title, {
    subject: line('Subject'),
    text: paragraph('Text'),
    notYou: paragraph('Why they get it', { slots: ['site'] }),
  });

export const mailWords = group('Mail to visitors', {
  hello: line('Greeting'),
  lead: forKind('After a sales enquiry'),
  application: forKind('After an application'),
  registration: forKind('After a registration'),
  subscription: forKind('After a sign-up that unlocks a file'),
  join: line('Before a joining link'),
  calendar: line('About the calendar file'),
  linkLasts: line('How long a download link works', { slots: ['time'] }),
  day: line('One day'),
  days: line('Several days', { slots: ['count'] }),
  reply: line('Invitation to reply'),
  signature: line('Signature'),
  policy: line('Before the link to the privacy policy'),
  confirm: group('Request to confirm a subscription', {
    subject: line('Subject', { slots: ['list'] }),
    text: paragraph('Before the link', { slots: ['list'] }),
    notYou: line('If it was not them'),
    leave: line('Before the link to leave'),
  }),
});

const step = (title: string) =>
  group(title, {
    title: line('Heading'),
    text: line('Text', { slots: ['list'] }),
    button: line('Button text'),
    doneTitle: line('Heading afterwards'),
    doneText: line('Text afterwards', { slots: ['list'] }),
    unknown: paragraph('When the link does not work'),
  });

export const subscriptionWords = group('Subscriptions', {
  confirm: step('Confirming'),
  unsubscribe: step('Unsubscribing'),
  lists: z
    .record(z.string().meta({ title: 'The list’s id' }), line('Name'))
    .meta({
      title: 'Names of the lists',
      description: 'For a language other than English. Change the English name in the mailing list, under Settings.',
    })
    .optional(),
});
