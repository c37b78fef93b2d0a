import { z } from 'zod';
import { subscriberStates } from '../store/mail-schema';

export const consent = z.object({
  method: z.enum(['box', 'notice']),
  wording: z.string(),
  policyDate: z.string(),
  at: z.iso.datetime(),
  reported: z.boolean().optional(),
});

/** A subscriber as the API shows one: without the token that would unsubscribe them. */
export const subscription = z.object({
  email: z.string(),
  list: z.string(),
  state: z.enum(subscriberStates),
  subscribedAt: z.iso.datetime(),
  confirmedAt: z.iso.datetime().nullable(),
  unsubscribedAt: z.iso.datetime().nullable(),
  consent: z.union([
    consent,
    consent.extend({ method: z.literal('import'), importedAt: z.iso.datetime(), importedBy: z.string() }),
  ]),
  leadId: z.string().nullable(),
});

export type Subscription = z.infer<typeof subscription>;
