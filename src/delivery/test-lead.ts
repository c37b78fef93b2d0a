import { randomUUID } from 'node:crypto';
import type { Vendor } from '../content/kinds/vendor';
import { outcomeOf, type SendOutcome } from '../mail/outcome';
import type { Lead } from '../store/records';
import { type Db, timestamp } from '../store/schema';
import { type AuditActor, recordEvent } from '../team/queries/audit';
import type { Connection } from './connections/connection';
import type { Destination } from './destination';
import { testPlacement } from './lead-link';
import { hastenDeliveries } from './queries/outbox';
import { endPause } from './queries/pauses';

export const outcomeLabels: Record<SendOutcome['kind'], string> = {
  delivered: 'delivered',
  retry: 'not delivered',
  'cut-off': 'no reply',
  failed: 'failed',
  unconfirmed: 'unconfirmed',
};

/** A sample lead whose name, company and message all say that it is a test. */
export function testLead(vendor: Vendor): Lead {
  const now = timestamp();
  return {
    id: randomUUID(),
    form: 'enquiry',
    formType: 'Web Enquiry',
    kind: 'lead',
    receivedAt: now,
    answeredAt: null,
    held: false,
    fields: {
      firstName: 'TEST',
      lastName: 'Launch check',
      email: vendor.email.sales,
      company: `${vendor.name} (test lead)`,
      message: 'This is a test lead from the website. Nobody is waiting for a reply. You can delete it.',
    },
    source: { placement: testPlacement },
    consent: { method: 'notice', wording: 'A test lead.', policyDate: vendor.legal.privacyUpdated, at: now },
    resume: null,
  };
}

/** Sends a lead once, without storing it. Success ends the destination's pause and makes its retries due now. */
export async function sendTest(db: Db, actor: AuditActor, destination: Destination, lead: Lead): Promise<SendOutcome> {
  const outcome = await outcomeOf(destination, () => destination.test?.(lead) ?? destination.send(lead));
  await recordEvent(db, actor, 'destination-tested', {
    detail: `${destination.label}: ${outcomeLabels[outcome.kind]}`,
  });
  if (outcome.kind === 'delivered') {
    await endPause(db, destination.name);
    await hastenDeliveries(db, destination.name);
  }
  return outcome;
}

/** The last test of a connection as it is now. The audit trail records each. */
export async function lastTestOf(db: Db, { descriptor: { label }, row }: Connection) {
  const test = await db
    .selectFrom('audit_events')
    .select(['at', 'detail'])
    .where('action', '=', 'destination-tested')
    .where('detail', 'like', `${label}: %`)
    .where('at', '>=', row?.changed_at ?? '')
    .orderBy('at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return test && { at: test.at, arrived: test.detail === `${label}: ${outcomeLabels.delivered}` };
}
