import { z } from 'zod';
import { consent } from '../audience/schemas';
import type { Form } from '../forms/form';
import { sourceKeys } from '../forms/source';
import type { TimelineEntry } from '../leads/timeline';
import { deliveryStates, type InboxLead, leadActions, leadKinds, outcomes } from '../store/records';

// The parts of the inbox's replies that several procedures share.

export const time = z.iso.datetime();
export const deliveryStatus = z.enum([...deliveryStates, 'never-sent']);

export const send = z.object({
  destination: z.string(),
  state: z.enum(deliveryStates),
  attempts: z.number(),
  lastError: z.string().nullable(),
  updatedAt: time,
});

export const lead = z.object({
  id: z.string(),
  form: z.string(),
  formType: z.string(),
  kind: z.enum(leadKinds),
  receivedAt: time,
  answeredAt: time.nullable(),
  answeredBy: z.string().nullable(),
  held: z.boolean(),
  heldReason: z.enum(['trap', 'link-markup', 'repeated-text', 'flood']).optional(),
  releasedAt: time.nullable(),
  owner: z.object({ id: z.string(), name: z.string() }).nullable(),
  outcome: z.enum(outcomes),
  mailDomain: z.string(),
  mailbox: z.enum(['company', 'free', 'throwaway']).describe('What kind of address the sender gave'),
  colleagueCount: z.number().optional().describe('How many others at the same company have written'),
  fields: z.record(z.string(), z.string()).describe('What the visitor entered, by field name'),
  source: z.partialRecord(z.enum([...sourceKeys, 'corrects', 'language', 'test']), z.string()),
  consent,
  resume: z.object({ name: z.string(), bytes: z.number() }).nullable(),
  shown: (z.looseObject({}) as z.ZodType as z.ZodType<Form>).optional().describe('The form as the visitor saw it'),
  deliveries: z.array(send.extend({ record: z.object({ id: z.string(), url: z.string() }).optional() })),
}) satisfies z.ZodType<InboxLead>;

export const timelineEntry = z.object({
  id: z.string(),
  at: time,
  action: z.enum(['received', ...leadActions, 'note']),
  summary: z.string(),
  by: z.string().nullable(),
  note: z.string().optional(),
}) satisfies z.ZodType<TimelineEntry>;

/** The queries that show a lead's state, for the `changes` of whatever alters it. */
export const leadQueries = ['/summary', '/leads', '/leads/total', '/leads/{id}', '/today/leads'] as const;
