import { z } from 'zod';
import type { Outcome } from '../../store/records';
import type { DealState, LeadState } from '../read-back/reading';
import { recordId } from './client';

// Any field but the id may be empty or, in some accounts, missing.
const text = z.string().catch('');
const link = z.object({ id: recordId }).optional().catch(undefined);
const time = z.iso
  .datetime({ offset: true })
  .transform((value) => new Date(value).toISOString())
  .optional()
  .catch(undefined);

export const zohoLead = z.object({
  id: recordId,
  Lead_Status: text,
  Created_Time: time,
  Modified_Time: time,
  Converted__s: z.boolean().catch(false),
  Converted_Date_Time: time,
  Converted_Contact: link,
  Converted_Deal: link,
});
export type ZohoLead = z.output<typeof zohoLead>;

export const zohoDeal = z.object({
  id: recordId,
  Stage: text,
  Forecast_Category__s: text,
  Probability: z.number().optional().catch(undefined),
  Contact_Name: link,
  Created_Time: time,
  Modified_Time: time,
});
export type ZohoDeal = z.output<typeof zohoDeal>;

/** Zoho's own statuses and their usual variants, with the outcome of each. `new` shows no work. */
const statuses: [RegExp, Outcome | 'new'][] = [
  [/^(|none|new( lead)?|open|(not( yet)? |un)contacted)$/, 'new'],
  [/^(attempted to contact|contact in future|contacted)$/, 'open'],
  [/^(junk|spam)( lead)?$/, 'spam'],
  [/^(lost( lead)?|(not |un|dis)qualified)$/, 'lost'],
  [/^(pre )?qualified$/, 'qualified'],
];

/** A workflow rule can set a status of the account's own in the first seconds of a record. */
const workflowMs = 10_000;

export const statusName = (status: string) => `status ${status}`;

export function leadState(lead: ZohoLead): LeadState {
  const { Lead_Status: status, Created_Time: createdAt = '', Modified_Time: at } = lead;
  if (lead.Converted__s) {
    const convertedAt = lead.Converted_Date_Time ?? at;
    return { name: 'converted', isConverted: true, isAnswer: true, outcome: 'qualified', at: convertedAt };
  }
  const words = status
    .toLowerCase()
    .replace(/[\s-]+/g, ' ')
    .trim();
  const meaning = statuses.find(([pattern]) => pattern.test(words))?.[1];
  return {
    name: statusName(status),
    isAnswer: meaning !== 'new' && meaning !== 'spam',
    outcome: !meaning || meaning === 'new' ? 'open' : meaning,
    at,
    isCustom: !meaning,
    isUntouched: Date.parse(at ?? '') - Date.parse(createdAt) <= (meaning ? 0 : workflowMs),
  };
}

export function dealState(deal: ZohoDeal): DealState {
  const outcome = outcomeOfDeal(deal);
  const { id, Created_Time: createdAt, Modified_Time: at } = deal;
  return { id, name: `deal ${outcome}`, isAnswer: true, outcome, at, createdAt };
}

/** An account can rename a stage, but Zoho still files a won one under Closed and a lost one under Omitted. */
function outcomeOfDeal({ Stage: stage, Forecast_Category__s: category, Probability: probability }: ZohoDeal): Outcome {
  if (category === 'Closed' || /\bwon$/i.test(stage)) return 'won';
  if (category === 'Omitted' || /^closed[ -]lost\b|\blost$/i.test(stage)) return 'lost';
  // Sales can type any probability, so it is the last resort.
  return !category && probability === 100 ? 'won' : 'qualified';
}
