import { z } from 'zod';
import { findSubscriptions, withoutToken } from '../audience/queries/subscribers';
import { subscription } from '../audience/schemas';
import { destinationLabels } from '../delivery/destinations';
import { mailsToVisitor } from '../delivery/mails-to-visitor';
import { statusesOf } from '../delivery/resend';
import { byId, fileContent, noContent, textOf } from '../desk/inputs';
import { download, get, httpError, post } from '../desk/procedure';
import { readsAnyKind } from '../desk/roles';
import { colleaguesOf } from '../leads/queries/colleagues';
import { correctionOf } from '../leads/queries/corrections';
import { earlierSendsOf } from '../leads/queries/earlier-sends';
import { addNote, notesOn } from '../leads/queries/notes';
import { listInboxLeads, readResume } from '../leads/queries/read';
import { markAnswered, markUnanswered, setOutcome } from '../leads/queries/update';
import { timelineOf } from '../leads/timeline';
import { answeringOutcomes } from '../leads/waiting';
import { deliveryStates, outcomes } from '../store/records';
import { recordEvent } from '../team/queries/audit';
import { readableLead, visibleLead, writableLead } from './lead-access';
import { colleagueLimit, noteLimit } from './limits';
import { releaseLead } from './release';
import { deliveryStatus, lead, leadQueries, send, time, timelineEntry } from './schemas';
import { visibleTo } from './views';

const details = z.object({
  lead,
  routes: z
    .array(z.object({ leadId: z.string(), destination: z.string(), standing: deliveryStatus }))
    .describe('The configured destinations that take it'),
  mails: z
    .array(
      send.extend({
        state: z.enum([...deliveryStates, 'withheld']),
        dismissed: z.boolean(),
        waiting: z.string().optional(),
      }),
    )
    .describe('Mail to the visitor'),
  earlierSends: z.array(send),
  notes: z.array(z.object({ id: z.string(), author: z.string().nullable(), writtenAt: time, text: z.string() })),
  timeline: z.array(timelineEntry).describe('Oldest first, with the notes. Empty for a role that only reads the lead'),
  others: z.array(lead).describe('Other requests from the same address'),
  colleagues: z.array(lead).describe(`The last request of up to ${colleagueLimit} others at the same company`),
  corrects: z.string().optional().describe('The id of the lead that this one corrects'),
  correctedBy: z.string().optional().describe('The id of the lead that corrects this one'),
  subscriptions: z.array(subscription),
});

export type LeadDetails = z.infer<typeof details>;

export const leadApi = {
  get: get('/leads/{id}', readsAnyKind, {
    summary: 'One lead with its deliveries, notes, timeline and related requests',
  })
    .input(byId)
    .output(details)
    .handler(async ({ context, input }) => {
      const {
        store: { db },
        connections,
        actor,
      } = context;
      const lead = await readableLead(context, input.id);
      const email = lead.fields.email ?? '';
      const { corrects } = lead.source;
      const sameSender = await listInboxLeads(db, { ...visibleTo(actor), email }, { limit: 50 });
      const among = (await colleaguesOf(db, [lead], visibleTo(actor))).get(lead.id) ?? [];
      const works = actor.works.includes(lead.kind);
      return {
        lead: { ...lead, colleagueCount: among.length },
        routes: statusesOf(lead, connections.destinations()),
        mails: await mailsToVisitor(db, lead.id, connections.mail()),
        earlierSends: await earlierSendsOf(db, lead.id),
        notes: works ? await notesOn(db, lead.id) : [],
        timeline: works ? await timelineOf(db, lead, destinationLabels()) : [],
        others: sameSender.filter(({ id }) => id !== lead.id),
        colleagues: among.length ? await listInboxLeads(db, { among }, { limit: colleagueLimit }) : [],
        corrects: corrects && (await visibleLead(context, corrects))?.id,
        correctedBy: await correctionOf(db, lead.id, visibleTo(actor)),
        subscriptions: actor.may.includes('subscribers') ? (await findSubscriptions(db, email)).map(withoutToken) : [],
      };
    }),

  resume: get('/leads/{id}/resume', 'work', { summary: 'The file that came with an application' })
    .input(byId)
    .output(fileContent)
    .handler(async ({ context, input }) => {
      const { id, resume } = await writableLead(context, input.id);
      const bytes = resume && (await readResume(context.store.db, id));
      if (!bytes) throw httpError(404, 'This lead has no resume.');
      await recordEvent(context.store.db, context.actor, 'resume-downloaded', { leadId: id });
      return download(context.reply.header('content-length', bytes.length), resume.name, [bytes]);
    }),

  markAnswered: post('/leads/{id}/answered', 'work', {
    summary: 'Marks a lead as answered, or as new',
    changes: leadQueries,
  })
    .input(
      byId.extend({
        answered: z.boolean(),
        seen: z.string().nullish().describe('The `answeredAt` that you saw. If it has changed, the reply is 409'),
      }),
    )
    .output(noContent)
    .handler(async ({ context, input: { answered, seen, ...input } }) => {
      const { db } = context.store;
      const { id, answeredAt, outcome } = await writableLead(context, input.id);
      if (!answered && answeringOutcomes.includes(outcome))
        throw httpError(409, `A ${outcome} lead counts as answered. Set its outcome to open first.`);
      const done =
        (seen === undefined || seen === answeredAt) &&
        (await (answered ? markAnswered : markUnanswered)(db, context.actor, id));
      if (done || seen === undefined) return;
      const now = await writableLead(context, id);
      const by = now.answeredBy ? ` by ${now.answeredBy}` : '';
      throw httpError(
        409,
        now.answeredAt ? `It has just been marked as answered${by}.` : 'It has just been marked as new.',
      );
    }),

  release: post('/leads/{id}/release', 'work', {
    summary: 'Releases a held lead to its destinations',
    changes: leadQueries,
  })
    .input(byId)
    .output(noContent)
    .handler(async ({ context, input }) => {
      const { store, connections, site, log } = context;
      const lead = await writableLead(context, input.id);
      if (!(await releaseLead(store, context.actor, connections.destinations(), site.shared(), lead)))
        throw httpError(409, 'This lead has already been released.');
      log.info({ lead: lead.id }, 'lead released');
      context.wakeWorker();
    }),

  setOutcome: post('/leads/{id}/outcome', 'work', {
    summary: 'Sets the outcome, if it is still `seen`',
    changes: leadQueries,
  })
    .input(byId.extend({ outcome: z.enum(outcomes), seen: z.enum(outcomes) }))
    .output(noContent)
    .handler(async ({ context, input }) => {
      const { id } = await writableLead(context, input.id);
      if (await setOutcome(context.store.db, context.actor, id, input.seen, input.outcome)) return;
      throw httpError(409, `Someone has just set its outcome to ${(await writableLead(context, id)).outcome}.`);
    }),

  addNote: post('/leads/{id}/notes', 'work', { summary: 'Adds a note', changes: ['/leads/{id}'], bodyLimit: 16_384 })
    .input(byId.extend({ text: textOf(noteLimit).pipe(z.string().trim().min(1, 'write something first')) }))
    .output(noContent)
    .handler(async ({ context, input }) => {
      const { id } = await writableLead(context, input.id);
      await addNote(context.store.db, id, context.actor.id, input.text);
    }),
};
