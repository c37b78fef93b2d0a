import type { z } from 'zod';
import { group, line } from '../fields';
import { yamlFolder } from '../kind';

const schema = group('Mailing list', {
  name: line('Name', { max: 100, help: 'Changing it keeps the subscribers.' }),
  phrase: line('Name in a sentence', {
    help: 'For mails and pages, as in “Confirm your subscription to …”. The name, unless set.',
  }).optional(),
});

export type MailingList = z.output<typeof schema>;

/** The file's name is the list's id, which its subscribers and mailings are stored under. */
export const lists = {
  ...yamlFolder('Mailing lists', 'lists', schema),
  help: 'A mailing list. People join it through a subscription form',
  one: 'mailing list',
};
