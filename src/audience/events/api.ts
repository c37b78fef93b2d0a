import { z } from 'zod';
import type { RequestContext } from '../../app/desk-context';
import { byId, shortText, textOf } from '../../desk/inputs';
import { get, httpError, post } from '../../desk/procedure';
import { counted } from '../../lib/wording';
import { registrantsList } from '../../store/mail-schema';
import { recordEvent } from '../../team/queries/audit';
import { sampleReader } from '../mailing-message';
import { requireMail, sendingState, sendTest } from '../mailings-api';
import { findEvent, markTold } from '../queries/events';
import { findMailing } from '../queries/mailings';
import { listMailings } from '../queries/progress';
import { queueRegistrantCopies, registrantAudience } from '../queries/registrants';
import { type EventMailContent, type Message, mailingOf, registrantMessage } from './message';
import { listSummaries, summaryOf } from './summary';

const written = byId.extend({
  subject: textOf(150).transform((subject) => subject.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
  text: textOf(10_000).transform((text) => text.trim()),
  withDetails: z.boolean(),
});
const complete = written.refine(({ subject, text }) => subject && text, 'Write a subject and a message.');
const bodyLimit = 64 * 1024;
const changes = ['/events', '/events/{id}', '/events/{id}/draft', '/mailings', '/today/tasks'] as const;

async function requireEvent({ store, events }: RequestContext, id: string) {
  await events.catchUp();
  const event = await findEvent(store.db, id);
  if (!event) throw httpError(404, 'There is no such event.');
  return event;
}

async function contentOf(context: RequestContext, { id, ...message }: z.infer<typeof written>) {
  const event = await requireEvent(context, id);
  const [shared, siteUrl] = [context.site.shared(), context.siteUrl()];
  return { mailing: mailingOf(event, message), event, message, shared, siteUrl } satisfies EventMailContent;
}

export const eventsApi = {
  list: get('/events', 'registrations')
    .input(z.object({ form: shortText.optional() }))
    .handler(async ({ context: { store, events }, input }) => {
      await events.catchUp();
      return { events: await listSummaries(store.db, input.form) };
    }),

  get: get('/events/{id}', 'subscribers')
    .input(byId)
    .handler(async ({ context, input }) => {
      const { db } = context.store;
      const event = await requireEvent(context, input.id);
      const mailings = [];
      for (const mailing of await listMailings(db, 20, registrantsList(event.id))) {
        const message: Message | null = JSON.parse((await findMailing(db, mailing))?.message ?? 'null');
        mailings.push({ ...mailing, message });
      }
      return { event: await summaryOf(db, event), mailings, ...(await sendingState(context)) };
    }),

  /** It changes nothing, but a message is too long for an address. */
  draft: post('/events/{id}/draft', 'subscribers', { bodyLimit })
    .input(written)
    .handler(async ({ context, input }) => {
      const { db } = context.store;
      const content = await contentOf(context, input);
      const { subject, paragraphs, attachments = [] } = await registrantMessage(db, content, sampleReader());
      return {
        subject,
        text: paragraphs.filter(Boolean).join('\n\n'),
        files: attachments.map(({ filename }) => `${filename}`),
        ...(await registrantAudience(db, content.mailing)),
      };
    }),

  sendTest: post('/events/{id}/test', 'subscribers', { bodyLimit })
    .input(complete)
    .handler(async ({ context, input }) => {
      const content = await contentOf(context, input);
      return sendTest(
        context,
        await registrantMessage(context.store.db, content, sampleReader(context.actor.email ?? '')),
      );
    }),

  send: post('/events/{id}/send', 'subscribers', { bodyLimit, changes })
    .input(complete)
    .handler(async ({ context, input }) => {
      const { store, actor } = context;
      const { mailing, event, message } = await contentOf(context, input);
      requireMail(context);
      return store.db.transaction().execute(async (trx) => {
        await store.lock(trx, [`mailing ${mailing.article}`]);
        const queued = await queueRegistrantCopies(trx, mailing, {
          title: message.subject,
          message: JSON.stringify({ ...message, ...(message.withDetails && { untoldSince: event.untoldSince }) }),
        });
        if (message.withDetails) await markTold(trx, event);
        const detail = `“${message.subject}” to ${counted(queued, 'registrant')} of ${event.details.title}`;
        if (queued) await recordEvent(trx, actor, 'registrants-mailed', { detail });
        return { queued };
      });
    }),

  /** Declines the offer to tell the registrants of a change. */
  leaveUntold: post('/events/{id}/leave-untold', 'subscribers', { changes })
    .input(byId.extend({ sequence: z.int32() }))
    .handler(({ context, input }) => markTold(context.store.db, input)),
};
