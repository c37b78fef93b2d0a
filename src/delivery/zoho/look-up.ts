import { z } from 'zod';
import type { Failure } from '../../mail/outcome';
import { placeholder } from '../crm-record';
import { type Client, recordId } from './client';
import type { ZohoRecord } from './place-record';

const leadRecord = z.object({
  Last_Name: z.string().catch(''),
  Converted__s: z.boolean().catch(false),
  Converted_Contact: z.object({ id: recordId }).optional().catch(undefined),
});

interface Standing {
  kind: 'looked-up';
  /** False too for a record that the token may not read. */
  isFound: boolean;
  /** Where sales works on this person now. Zoho does not always name a converted lead's contact. */
  current?: ZohoRecord;
  /** The record was made from a sign-up, which gives only an address. */
  isNameless?: boolean;
}

/** What has become of a record. Only leads are read, so that the token needs no right to read customers. */
export async function lookUp(client: Client, { id, module }: ZohoRecord): Promise<Standing | Failure> {
  const unread: Standing = { kind: 'looked-up', isFound: false, current: { id, module } };
  if (module !== 'Leads') return unread;
  const answer = await client.read(`Leads?ids=${id}&converted=both&fields=${Object.keys(leadRecord.shape)}`);
  if (answer.kind !== 'read') return answer.errors ? unread : { ...answer, kind: 'retry' };
  const lead = leadRecord.safeParse(answer.record).data;
  if (!lead) return unread;

  const { Converted__s: isConverted, Converted_Contact: contact } = lead;
  if (isConverted) return { ...unread, isFound: true, current: contact && { id: contact.id, module: 'Contacts' } };
  return { ...unread, isFound: true, isNameless: lead.Last_Name === placeholder };
}
