import { z } from 'zod';
import type { Failure } from '../../mail/outcome';
import { placeholder } from '../crm-record';
import { type Client, recordId } from './client';
import type { ZohoRecord } from './place-record';

const leadRecord = z.object({
  Last_Name: z.string().catch(''),
  Lead_Status: z.string().catch(''),
  Converted__s: z.boolean().catch(false),
  Converted_Contact: z.object({ id: recordId }).optional().catch(undefined),
});

interface RecordStatus {
  kind: 'looked-up';
  /** Also false when the token is not allowed to read the record. */
  isFound: boolean;
  /** The record that sales now uses for this person. It is missing when Zoho names no contact for a converted lead. */
  current?: ZohoRecord;
  /** The record was made from a sign-up, which gives only an address. */
  isNameless?: boolean;
  leadStatus?: string;
}

/** Finds a record's current status. Only the Leads module is read, so the token needs no right to read customers. */
export async function lookUp(client: Client, { id, module }: ZohoRecord): Promise<RecordStatus | Failure> {
  const notRead: RecordStatus = { kind: 'looked-up', isFound: false, current: { id, module } };
  if (module !== 'Leads') return notRead;
  const result = await client.read(`Leads?ids=${id}&converted=both&fields=${Object.keys(leadRecord.shape)}`);
  if (result.kind !== 'read') return result.errors ? notRead : { ...result, kind: 'retry' };
  const lead = leadRecord.safeParse(result.records[0]).data;
  if (!lead) return notRead;

  const { Converted__s: isConverted, Converted_Contact: contact } = lead;
  if (isConverted) return { ...notRead, isFound: true, current: contact && { id: contact.id, module: 'Contacts' } };
  return { ...notRead, isFound: true, isNameless: lead.Last_Name === placeholder, leadStatus: lead.Lead_Status };
}
