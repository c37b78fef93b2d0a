import type { z } from 'zod';
import { groupBy } from '../../lib/group-by';
import { slicesOf } from '../../lib/slices';
import type { Failure } from '../../mail/outcome';
import type { CrmRecordRow } from '../../store/crm-schema';
import type { Reading, ReadResult } from '../read-back/reading';
import type { Client, Refusal } from './client';
import { scopes } from './scopes';
import { dealState, leadState, type ZohoDeal, zohoDeal, zohoLead } from './states';

const idsPerRequest = 100;
const pageSize = 200;
/** Page numbers reach only the first 2,000 records. */
const lastPage = 10;

interface Found<Row> {
  rows: Row[];
  /** Why there may be more. */
  failure?: Refusal;
}

/** Reads these leads' records and their deals, in as few requests as possible. */
export async function readRecords(client: Client, records: CrmRecordRow[]): Promise<ReadResult> {
  const leadIds = records.map(({ record_id }) => record_id);
  const { rows, failure } = await readByIds(client, 'Leads?converted=both&', zohoLead, leadIds);
  if (failure) return failure;
  const leads = new Map(rows.map((lead) => [lead.id, lead]));
  const people = records.map((record) => {
    const lead = leads.get(record.record_id ?? '');
    const contactId = lead?.Converted_Contact?.id ?? record.contact_id ?? undefined;
    return { record, lead, contactId, dealId: record.deal_id ?? lead?.Converted_Deal?.id ?? '' };
  });

  const dealIds = people.map(({ dealId }) => dealId);
  const named = await readByIds(client, 'Deals?', zohoDeal, dealIds);
  const namedById = groupBy(named.rows, ({ id }) => id);
  // A conversion need not make a deal, and a contact is never converted. Their deals are made later, on the contact.
  const withoutDeal = people.filter(({ contactId, dealId }) => contactId && !namedById.has(dealId));
  const [since] = withoutDeal.map(({ record }) => record.received_at).sort();
  const recent = since && !named.failure ? await dealsMadeSince(client, since) : { rows: [], failure: named.failure };
  const byContact = groupBy(recent.failure ? [] : recent.rows.toReversed(), (deal) => deal.Contact_Name?.id ?? '');

  const readings = people.map(({ record, lead, contactId, dealId }): [string, Reading] => {
    const ofContact = (contactId && byContact.get(contactId)) || [];
    const deals =
      namedById.get(dealId) ?? ofContact.filter(({ Created_Time = '' }) => Created_Time > record.received_at);
    return [record.lead_id, { lead: lead && leadState(lead), contactId, deals: deals.map(dealState) }];
  });
  return { kind: 'read', byLeadId: new Map(readings), dealsFailure: recent.failure && explained(recent.failure) };
}

/** Says why Won will not fill itself in, unless deals can be read. */
export async function dealsProblem(client: Client): Promise<string | undefined> {
  const { failure } = await readPage(client, 'Deals?per_page=1&', zohoDeal);
  return failure && explained(failure).reason;
}

/** A token that may not read deals can still do everything else, so such a refusal holds nothing up. */
function explained({ errors, ...failure }: Refusal): Failure {
  const advice = `Connect to Zoho again, with the scope ${scopes.deals}, as someone who may view deals.`;
  return errors?.length
    ? { kind: 'failed', reason: `Won cannot fill itself in. ${failure.reason} ${advice}` }
    : { ...failure, reason: `Deals could not be read. ${failure.reason}` };
}

async function readPage<Fields extends z.ZodObject>(
  client: Client,
  path: string,
  fields: Fields,
): Promise<Found<z.output<Fields>>> {
  const names = Object.keys(fields.shape).filter((name) => name !== 'id');
  const result = await client.read(`${path}fields=${names}`);
  if (result.kind !== 'read') return { rows: [], failure: result };
  return {
    rows: result.records.map((record) => fields.safeParse(record)).flatMap((row) => (row.success ? [row.data] : [])),
  };
}

async function readByIds<Fields extends z.ZodObject>(
  client: Client,
  path: string,
  fields: Fields,
  ids: (string | null)[],
): Promise<Found<z.output<Fields>>> {
  const rows: z.output<Fields>[] = [];
  for (const slice of slicesOf([...new Set(ids)].filter(Boolean), idsPerRequest)) {
    const page = await readPage(client, `${path}ids=${slice}&`, fields);
    if (page.failure) return { rows, failure: page.failure };
    rows.push(...page.rows);
  }
  return { rows };
}

/** Newest first. Listing them needs no further scope, unlike a search, and serves every contact at once. */
async function dealsMadeSince(client: Client, since: string): Promise<Found<ZohoDeal>> {
  const rows: ZohoDeal[] = [];
  for (let number = 1; number <= lastPage; number++) {
    const page = await readPage(client, `Deals?sort_by=Created_Time&sort_order=desc&page=${number}&`, zohoDeal);
    if (page.failure) return page;
    rows.push(...page.rows);
    if (page.rows.length < pageSize || (page.rows.at(-1)?.Created_Time ?? '') < since) break;
  }
  return { rows };
}
