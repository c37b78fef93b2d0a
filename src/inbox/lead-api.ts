import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { findSubscriptions, withoutToken } from '../audience/queries/subscribers';
import { mailsOf } from '../delivery/mails-to-visitor';
import { statusesOf } from '../delivery/resend';
import { type LeadDetails, noteLimit } from '../desk/contract';
import { asFile, httpError, textOf } from '../desk/inputs';
import { readsAnyKind } from '../desk/roles';
import { correctionOf } from '../leads/queries/corrections';
import { earlierSendsOf } from '../leads/queries/earlier-sends';
import { addNote, notesOn } from '../leads/queries/notes';
import { listInboxLeads, readResume } from '../leads/queries/read';
import { answerRepeated } from '../leads/queries/repeats';
import { markAnswered, setOutcome } from '../leads/queries/update';
import { outcomes } from '../store/records';
import { needs } from '../team/access';
import { recordEvent } from '../team/queries/audit';
import { leadToRead, leadToWork, visibleLead } from './lead-access';
import { releaseLead } from './release';
import { visibleTo } from './views';

export function leadRoutes(
  app: FastifyInstance,
  { settings, site, store, destinations, log, wakeWorker }: DeskContext,
): void {
  const { db } = store;

  app.get('/api/leads/:id', needs(readsAnyKind), async (request): Promise<LeadDetails> => {
    const { actor } = request;
    const lead = await leadToRead(db, request);
    const email = lead.fields.email ?? '';
    const { corrects } = lead.source;
    const theirs = await listInboxLeads(db, { ...visibleTo(actor), email }, { limit: 50 });
    return {
      lead,
      routes: statusesOf(lead, destinations),
      mails: await mailsOf(db, lead.id, settings),
      earlierSends: await earlierSendsOf(db, lead.id),
      notes: actor.works.includes(lead.kind) ? await notesOn(db, lead.id) : [],
      others: theirs.filter(({ id }) => id !== lead.id),
      corrects: corrects && (await visibleLead(db, actor, corrects))?.id,
      correctedBy: await correctionOf(db, lead.id, visibleTo(actor)),
      subscriptions: actor.may.includes('subscribers') ? (await findSubscriptions(db, email)).map(withoutToken) : [],
    };
  });

  app.get('/api/leads/:id/resume', needs('work'), async (request, reply) => {
    const { id, resume } = await leadToWork(db, request);
    if (!resume) throw httpError(404, 'This lead has no resume.');
    await recordEvent(db, request.actor, 'resume-downloaded', { leadId: id });
    return asFile(reply, resume.name).send(await readResume(db, id));
  });

  app.post('/api/leads/:id/answered', needs('work'), async (request) => {
    const { answered, seen } = z.object({ answered: z.boolean(), seen: z.string().nullish() }).parse(request.body);
    const { id, answeredAt } = await leadToWork(db, request);
    const done =
      (seen === undefined || seen === answeredAt) && (await markAnswered(db, id, answered, request.actor.id));
    if (done && answered) await answerRepeated(db, id);
    if (done || seen === undefined) return {};
    const now = await leadToWork(db, request);
    const by = now.answeredBy ? ` by ${now.answeredBy}` : '';
    throw httpError(
      409,
      now.answeredAt ? `It has just been marked as answered${by}.` : 'It has just been marked as new.',
    );
  });

  app.post('/api/leads/:id/release', needs('work'), async (request) => {
    const lead = await leadToWork(db, request);
    if (!(await releaseLead(store, destinations, site.shared(), lead)))
      throw httpError(409, 'This lead has already been released.');
    log.info({ lead: lead.id }, 'lead released');
    wakeWorker();
    return {};
  });

  app.post('/api/leads/:id/outcome', needs('work'), async (request) => {
    const { outcome, seen } = z.object({ outcome: z.enum(outcomes), seen: z.enum(outcomes) }).parse(request.body);
    if (await setOutcome(db, (await leadToWork(db, request)).id, seen, outcome)) return {};
    throw httpError(409, `Someone has just set its outcome to ${(await leadToWork(db, request)).outcome}.`);
  });

  const note = textOf(noteLimit).pipe(z.string().trim().min(1, 'write something first'));
  app.post('/api/leads/:id/notes', { ...needs('work'), bodyLimit: 16_384 }, async (request) => {
    const { text } = z.object({ text: note }).parse(request.body);
    await addNote(db, (await leadToWork(db, request)).id, request.actor.id, text);
    return {};
  });
}
