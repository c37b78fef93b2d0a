import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { asFile, httpError, shortText } from '../desk/inputs';
import { needs } from '../team/access';
import { erasePerson, summarisePersonalData } from './erase';
import { exportPerson } from './export-person';

const person = z.object({ email: shortText.refine((email) => email.includes('@'), 'give a whole address') });

export function personRoutes(app: FastifyInstance, { store, settings, log }: DeskContext): void {
  app.get('/api/holdings', needs('privacy'), ({ query }) => summarisePersonalData(store, person.parse(query).email));

  app.get('/api/person', needs('privacy'), async ({ actor, query }, reply) => {
    const found = await exportPerson(store, actor, person.parse(query).email);
    if (!found) throw httpError(404, 'Nothing is stored under that address.');
    return asFile(reply, 'personal-data.zip', 'application/zip').send(found.zip);
  });

  app.post('/api/erase', needs('privacy'), async ({ actor, body }) => {
    const erasure = await erasePerson(store, person.parse(body).email, { ...settings, by: actor });
    const { otherAddresses, ...counts } = erasure;
    log.info(counts, 'person erased');
    return erasure;
  });
}
