import type { Form } from '../../forms/form';
import type { Lead } from '../../store/records';
import { crmRecord, type Layout } from '../crm-record';
import type { Failure, SendOutcome } from '../destination';
import type { Client } from './client';

export interface Account {
  call: Client;
  layout: Layout;
  form?: Form;
  /** The unique custom field that holds our lead id. */
  idField: string;
}

interface Placed {
  kind: 'placed';
  id: string;
  module: string;
  /** `duplicate` is a record from before this lead, which Zoho matched by a unique field such as Email. */
  action?: string | null;
}

/** Makes the lead's record, or finds it. A value that Zoho refuses moves to Description. */
export async function upsert({ call, layout, form, idField }: Account, lead: Lead): Promise<Placed | Failure> {
  const refused: string[] = [];
  for (;;) {
    const record = { ...crmRecord(lead, form, { ...layout, refused }), [idField]: lead.id };
    const answer = await call('Leads/upsert', { data: [record], duplicate_check_fields: [idField] });

    if (answer.kind === 'saved') {
      const { action, duplicate_field: matchedOn, details } = answer;
      if (action !== 'update' || (matchedOn ?? idField) === idField) {
        return { kind: 'placed', id: details.id, module: 'Leads', action };
      }
      const reason = `Zoho updated the record ${details.id}, matching on ${matchedOn}. ${idFieldRemedy(idField)}`;
      return { kind: 'unconfirmed', reason, pause: 'gone' };
    }
    // An upsert is safe to repeat.
    if (answer.kind !== 'failed') return { ...answer, kind: 'retry' };

    const { code, details: { api_name: field = '', duplicate_record: known } = {} } = answer.refusal ?? {};
    if (code === 'DUPLICATE_DATA' && known) {
      const action = field === idField ? 'update' : 'duplicate';
      return { kind: 'placed', id: known.id, module: known.module.api_name, action };
    }
    if (field === idField || field === 'duplicate_check_fields') {
      return { kind: 'retry', reason: `${answer.reason} ${idFieldRemedy(idField)}`, pause: 'account' };
    }
    const canMove = Object.hasOwn(record, field) && field !== layout.description && !refused.includes(field);
    if (code !== 'INVALID_DATA' || !canMove) return { kind: 'failed', reason: answer.reason };
    refused.push(field);
  }
}

/**
 * Zoho ignores a field name that it does not know, so only a second upsert that finds the first one's record proves
 * the id field. The lead has no Email here, which Zoho could match on instead.
 */
export async function proveIdField(
  account: Account,
  { fields: { email, ...fields }, ...lead }: Lead,
): Promise<SendOutcome> {
  const first = await upsert(account, { ...lead, fields });
  if (first.kind !== 'placed') return first;
  const second = await upsert(account, { ...lead, fields });
  if (second.kind !== 'placed') return second;
  if (second.id === first.id && second.action === 'update') return { kind: 'delivered' };
  return {
    kind: 'failed',
    reason: `Zoho did not know the test lead when it was sent again, so retries would make duplicates. ${idFieldRemedy(account.idField)}`,
  };
}

const idFieldRemedy = (idField: string) =>
  `${idField} (ZOHO_LEAD_ID_FIELD) must be the API name of a text field of Leads that allows no duplicate values.`;
