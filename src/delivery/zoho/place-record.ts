import type { Form } from '../../forms/form';
import type { Failure } from '../../mail/outcome';
import type { Lead } from '../../store/records';
import { crmRecord, type Layout } from '../crm-record';
import type { Client, ZohoError } from './client';

export interface Account {
  client: Client;
  layout: Layout;
  form?: Form;
  /** The unique custom field that holds our lead id, in an edition that has custom fields. */
  idField?: string;
  assignmentRule?: string;
  /** How a reason names a setting. */
  named(words: string, setting: string): string;
}

export interface ZohoRecord {
  id: string;
  module: string;
}

interface Placed extends ZohoRecord {
  kind: 'placed';
  /** The record existed before this lead, in a Zoho account that allows each email address only once. */
  isReturning: boolean;
}

/**
 * Creates the lead's record, or returns the existing record that Zoho reports as a duplicate. Without an id field this
 * inserts, because an upsert would match by Email and let a stranger overwrite a record. `forceNew` creates a record
 * even for a known person. A value that Zoho rejects moves to Description.
 */
export async function placeRecord(account: Account, lead: Lead, { forceNew = false } = {}): Promise<Placed | Failure> {
  const { client, layout, idField, assignmentRule } = account;
  const refused: string[] = [];
  const mandatory: ZohoError['details'][] = [];
  for (;;) {
    const required = mandatory.flatMap(({ api_name }) => api_name ?? []);
    const record = recordOf(account, lead, refused, required);
    const body = { data: [record], duplicate_check_fields: idField && [idField], lar_id: assignmentRule };
    const result = await client.add(idField ? 'Leads/upsert' : 'Leads', body);
    if (result.kind === 'saved') {
      const { id, matchedOn } = result;
      if (!matchedOn || matchedOn === idField) return { kind: 'placed', id, module: 'Leads', isReturning: false };
      const reason = `Zoho updated the record ${id}, matching on ${matchedOn}. ${idFieldAdvice(account)}`;
      return { kind: 'unconfirmed', reason, pause: 'gone' };
    }
    const { errors, ...failure } = result;
    // The id field makes a second send harmless.
    if (!errors) return idField ? { ...failure, kind: 'retry' } : failure;

    const converted = errors.find(({ code }) => code === 'CONVERTED_RECORD')?.details;
    if (converted) {
      // Zoho does not say whether it matched this lead's own record or an older one. If we sent no Email, the match can
      // only be this lead's.
      const isOwn = !Object.hasOwn(record, 'Email');
      if (converted.id && (isOwn || !forceNew))
        return { kind: 'placed', id: converted.id, module: 'Leads', isReturning: !isOwn };
      if (isOwn || refused.includes('Email'))
        return { kind: 'unconfirmed', reason: `Zoho has converted this lead. ${failure.reason}` };
      refused.push('Email');
      continue;
    }

    const errorOn = (field?: string) => (field ? errors.find(({ details }) => details.api_name === field) : undefined);
    const own = errorOn(idField)?.details.duplicate_record;
    // Only the email address identifies a person, since colleagues can share a phone number or a company.
    const known = own ?? (forceNew ? undefined : errorOn(layout.names.email)?.details.duplicate_record);
    if (known) return { kind: 'placed', id: known.id, module: known.module.api_name, isReturning: !own };
    if (errorOn(idField)?.code === 'DUPLICATE_DATA') {
      return { kind: 'unconfirmed', reason: `Zoho has this lead already, but names no record. ${failure.reason}` };
    }
    if (errorOn(idField) || errorOn('duplicate_check_fields'))
      return { kind: 'retry', reason: `${failure.reason} ${idFieldAdvice(account)}`, pause: 'account' };
    if (errorOn('lar_id')) {
      const rule = account.named('assignment rule ID', 'ZOHO_ASSIGNMENT_RULE_ID');
      return { kind: 'retry', reason: `${failure.reason} Check the ${rule}.`, pause: 'account' };
    }

    const canMove = (field = '') =>
      Object.hasOwn(record, field) && field !== layout.description && !refused.includes(field);
    const toFill = errors
      .filter(({ code }) => code === 'MANDATORY_NOT_FOUND')
      .flatMap(({ details }) => (details.api_name && !required.includes(details.api_name) ? details : []));
    const toMove = errors.flatMap(({ details }) => [details.api_name, details.dependee?.api_name].find(canMove) ?? []);
    if (toFill.length + toMove.length === 0) {
      const unmet = mandatory.find(({ api_name }) => errorOn(api_name));
      return unmet ? requiredFieldFailure(unmet, layout, failure) : failure;
    }
    mandatory.push(...toFill);
    refused.push(...toMove);
  }
}

/**
 * Zoho requires a field and rejects our placeholder for it. This lead is retried until the field is made optional. The
 * whole destination pauses only if no lead could fill the field.
 */
function requiredFieldFailure(
  { api_name = '', layout_rule }: ZohoError['details'],
  layout: Layout,
  { reason }: Failure,
): Failure {
  const stopsEveryLead = !layout_rule && !Object.values(layout.names).includes(api_name);
  return {
    kind: 'retry',
    reason: `Zoho requires ${api_name}, which this lead cannot fill. Make it optional. ${reason}`,
    pause: stopsEveryLead ? 'account' : undefined,
  };
}

function recordOf({ layout, form, idField }: Account, lead: Lead, refused: string[], mandatory: string[]) {
  const hasSecondEmail = refused.includes('Email') && !refused.includes('Secondary_Email');
  return {
    ...(hasSecondEmail && { Secondary_Email: lead.fields.email }),
    ...crmRecord(lead, form, { ...layout, refused, required: [...(layout.required ?? []), ...mandatory] }),
    ...(idField && { [idField]: lead.id }),
  };
}

export const idFieldAdvice = ({ named }: Account) =>
  `The ${named('lead ID field', 'ZOHO_LEAD_ID_FIELD')} must be the API name of a text field of Leads that allows no duplicate values. Leave it out in an edition with no custom fields.`;
