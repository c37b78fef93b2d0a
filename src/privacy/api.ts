import { z } from 'zod';
import { fileContent, shortText } from '../desk/inputs';
import { download, get, httpError, post } from '../desk/procedure';
import { erasePerson, summarisePersonalData } from './erase';
import { exportPerson } from './export-person';

const person = z.object({ email: shortText.refine((email) => email.includes('@'), 'give a whole address') });

const storedData = z.object({
  leads: z.number(),
  resumes: z.number(),
  subscriptions: z.number(),
  otherAddresses: z.array(z.string()).describe('Addresses on other versions of a form that they corrected'),
  colleague: z.enum(['current', 'former']).nullable(),
  destinations: z.array(z.string()).describe('Where their details were, or may have been, sent'),
});

export const privacyApi = {
  summary: get('/holdings', 'privacy', { summary: 'What is stored about an address' })
    .input(person)
    .output(storedData)
    .handler(({ context, input }) => summarisePersonalData(context.store, input.email)),

  export: get('/person', 'privacy', { summary: 'Everything stored about an address, as a zip' })
    .input(person)
    .output(fileContent)
    .handler(async ({ context: { store, actor, reply }, input }) => {
      const found = await exportPerson(store, actor, input.email);
      if (!found) throw httpError(404, 'Nothing is stored under that address.');
      return download(reply, 'personal-data.zip', found.zip, 'application/zip');
    }),

  erase: post('/erase', 'privacy', {
    summary: 'Erases everything stored about an address',
    changes: ['/holdings', '/summary', '/leads', '/leads/total', '/leads/{id}', '/subscribers', '/subscribers/total'],
  })
    .input(person)
    .output(
      storedData.extend({
        advice: z.array(z.string()).describe('What is left to do at each destination'),
        backupsExpireAt: z.string().optional().describe('When the last automatic backup that holds them expires'),
        unscrubbed: z
          .string()
          .optional()
          .describe('Why the deleted bytes are still in the database’s files, if they are'),
      }),
    )
    .handler(async ({ context: { store, settings, log, actor }, input }) => {
      const erasure = await erasePerson(store, input.email, { ...settings, by: actor });
      const { otherAddresses, ...counts } = erasure;
      log.info(counts, 'person erased');
      return erasure;
    }),
};
