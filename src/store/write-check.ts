import { randomUUID } from 'node:crypto';
import { type Db, dueNow, type LeadRow, timestamp } from './schema';

const sharedForMs = 1000;

/** Tries what storing a lead does. Anyone may call `/healthz`, so a success is shared for a second. */
export function createWriteCheck(db: Db): () => Promise<void> {
  let underWay: Promise<void> | undefined;
  let goodUntil = 0;
  return async () => {
    if (performance.now() < goodUntil) return;
    underWay ??= storeAndRemoveTrial(db).finally(() => {
      underWay = undefined;
    });
    await underWay;
    goodUntil = performance.now() + sharedForMs;
  };
}

/** Committed, because a rollback never reaches the disk. No other transaction can see the trial. */
function storeAndRemoveTrial(db: Db): Promise<void> {
  const lead = trialLead();
  return db.transaction().execute(async (trx) => {
    await trx.insertInto('leads').values(lead).execute();
    await trx
      .insertInto('deliveries')
      .values({ lead_id: lead.id, destination: '', ...dueNow() })
      .execute();
    await trx.deleteFrom('leads').where('id', '=', lead.id).execute();
  });
}

function trialLead() {
  const id = randomUUID();
  return {
    id,
    form: 'contact',
    form_type: '',
    kind: 'lead',
    received_at: timestamp(),
    held: 0,
    fields: '{}',
    source: '{}',
    consent: '{}',
    content_hash: id,
    email_key: '',
    search_text: '',
    page: '',
    campaign: '',
  } satisfies Partial<LeadRow>;
}
