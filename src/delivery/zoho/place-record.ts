import type { Form } from '../../forms/form';
import type { Failure, SendOutcome } from '../../mail/outcome';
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
}

export interface ZohoRecord {
  id: string;
  module: string;
}

interface Placed extends ZohoRecord {
  kind: 'placed';
  /** The record is this person's from before this lead, in an account that allows an address once. */
  isReturning: boolean;
}

/**
 * Makes the lead's record, or finds the one that stands in its way. With no id field it inserts, because an upsert
 * would match by Email and let a stranger write over a record.
 * `apart` makes a record even for a known person. A value that Zoho refuses moves to Description.
 */
export async function placeRecord(account: Account, lead: Lead, { apart = false } = {}): Promise<Placed | Failure> {
  const { client, layout, idField, assignmentRule } = account;
  const refused: string[] = [];
  const demanded: ZohoError['details'][] = [];
  for (;;) {
    const required = demanded.flatMap(({ api_name }) => api_name ?? []);
    const record = recordOf(account, lead, refused, required);
    const body = { data: [record], duplicate_check_fields: idField && [idField], lar_id: assignmentRule };
    const answer = await client.add(idField ? 'Leads/upsert' : 'Leads', body);
    if (answer.kind === 'saved') {
      const { id, matchedOn } = answer;
      if (!matchedOn || matchedOn === idField) return { kind: 'placed', id, module: 'Leads', isReturning: false };
      const reason = `Zoho updated the record ${id}, matching on ${matchedOn}. ${idFieldRemedy}`;
      return { kind: 'unconfirmed', reason, pause: 'gone' };
    }
    const { errors, ...failure } = answer;
    // The id field makes a second send harmless.
    if (!errors) return idField ? { ...failure, kind: 'retry' } : failure;

    const converted = errors.find(({ code }) => code === 'CONVERTED_RECORD')?.details;
    if (converted) {
      // Zoho does not say whether it matched this lead's own record or an older one. Without Email it can only be ours.
      const isOwn = !Object.hasOwn(record, 'Email');
      if (converted.id && (isOwn || !apart))
        return { kind: 'placed', id: converted.id, module: 'Leads', isReturning: !isOwn };
      if (isOwn || refused.includes('Email'))
        return { kind: 'unconfirmed', reason: `Zoho has converted this lead. ${failure.reason}` };
      refused.push('Email');
      continue;
    }

    const errorOn = (field?: string) => (field ? errors.find(({ details }) => details.api_name === field) : undefined);
    const own = errorOn(idField)?.details.duplicate_record;
    // Only the address says who someone is. Colleagues can share a phone number or a company.
    const known = own ?? (apart ? undefined : errorOn(layout.names.email)?.details.duplicate_record);
    if (known) return { kind: 'placed', id: known.id, module: known.module.api_name, isReturning: !own };
    if (errorOn(idField)?.code === 'DUPLICATE_DATA') {
      return { kind: 'unconfirmed', reason: `Zoho has this lead already, but names no record. ${failure.reason}` };
    }
    if (errorOn(idField) || errorOn('duplicate_check_fields'))
      return { kind: 'retry', reason: `${failure.reason} ${idFieldRemedy}`, pause: 'account' };
    if (errorOn('lar_id')) {
      return { kind: 'retry', reason: `${failure.reason} Check ZOHO_ASSIGNMENT_RULE_ID.`, pause: 'account' };
    }

    const canMove = (field = '') =>
      Object.hasOwn(record, field) && field !== layout.description && !refused.includes(field);
    const toFill = errors
      .filter(({ code }) => code === 'MANDATORY_NOT_FOUND')
      .flatMap(({ details }) => (details.api_name && !required.includes(details.api_name) ? details : []));
    const toMove = errors.flatMap(({ details }) => [details.api_name, details.dependee?.api_name].find(canMove) ?? []);
    if (toFill.length + toMove.length === 0) {
      const unmet = demanded.find(({ api_name }) => errorOn(api_name));
      return unmet ? awaitOptional(unmet, layout, failure) : failure;
    }
    demanded.push(...toFill);
    refused.push(...toMove);
  }
}

/** The account requires a field that takes no placeholder. Other leads go on, unless none of them could fill it. */
function awaitOptional(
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

function recordOf({ layout, form, idField }: Account, lead: Lead, refused: string[], demanded: string[]) {
  const hasSecondEmail = refused.includes('Email') && !refused.includes('Secondary_Email');
  return {
    ...(hasSecondEmail && { Secondary_Email: lead.fields.email }),
    ...crmRecord(lead, form, { ...layout, refused, required: [...(layout.required ?? []), ...demanded] }),
    ...(idField && { [idField]: lead.id }),
  };
}

/**
 * Zoho ignores a field name that it does not know, so only a second send that finds the first one's record proves
 * the id field. The lead has no Email here, which Zoho could match on instead.
 */
export async function placeTestLead(
  account: Account,
  { fields: { email, ...fields }, ...lead }: Lead,
): Promise<SendOutcome> {
  const first = await placeRecord(account, { ...lead, fields });
  if (first.kind !== 'placed') return first;
  const second = account.idField ? await placeRecord(account, { ...lead, fields }) : first;
  if (second.kind !== 'placed') return second;
  if (second.id === first.id) return { kind: 'delivered' };
  return {
    kind: 'failed',
    reason: `Zoho did not know the test lead when it was sent again, so retries would make duplicates. ${idFieldRemedy}`,
  };
}

const idFieldRemedy =
  'ZOHO_LEAD_ID_FIELD must be the API name of a text field of Leads that allows no duplicate values. Leave it out in an edition with no custom fields.';
