import { randomUUID } from 'node:crypto';
import type { Form } from '../../src/forms/form';
import { insertLeads } from '../../src/leads/queries/insert';
import type { NewLead } from '../../src/store/records';
import { timestamp } from '../../src/store/schema';
import type { Store } from '../../src/store/store';
import { shared } from './shared-documents';

const sampleForms = ['home-demo', 'cta-sales', 'enterprise', 'mssp-demo', 'xdr-demo'];

/** A lead that is `index` places from the newest. One in a hundred is held, and all but the newest 40 are answered. */
export function sampleLead(index: number): NewLead {
  const id = randomUUID();
  const { id: form, formType, consentWording } = shared.forms[sampleForms[index % sampleForms.length] ?? ''] as Form;
  const receivedAt = timestamp(-index * 5 * 60_000);
  return {
    id,
    form,
    formType,
    kind: 'lead',
    receivedAt,
    answeredAt: index < 40 ? null : receivedAt,
    held: index % 100 === 50,
    fields: {
      firstName: 'Sample',
      lastName: `Person ${index}`,
      email: `sample.${index}@example.com`,
      company: `Sample Company ${index}`,
      message: `We run ${index} endpoints in two regions and would like to see an incident end to end. Reference ${randomUUID()}.`,
    },
    source: { page: '/', landingPage: '/blogs', utm_source: 'newsletter', utm_campaign: `sample-${index % 7}` },
    consent: { method: 'box', wording: consentWording, policyDate: shared.vendor.legal.privacyUpdated, at: receivedAt },
    resume: null,
    submissionId: null,
    contentHash: id,
  };
}

/** Stores `count` leads, each delivered to the CRM except for 20 recent failures. */
export async function storeSampleLeads({ db }: Store, count: number): Promise<void> {
  for (let end = count; end > 0; end -= 1000) {
    const indexes = Array.from({ length: Math.min(end, 1000) }, (_, step) => end - 1 - step);
    const leads = indexes.map(sampleLead);
    const deliveries = leads
      .map(({ id, receivedAt: at }, place) => ({
        lead_id: id,
        destination: 'zoho',
        state: Number(indexes[place]) < 20 ? ('failed' as const) : ('delivered' as const),
        queued_at: at,
        due_at: at,
        updated_at: at,
      }))
      .filter((_, place) => !leads[place]?.held);
    await db.transaction().execute(async (trx) => {
      await insertLeads(trx, leads);
      await trx.insertInto('deliveries').values(deliveries).execute();
    });
  }
}
