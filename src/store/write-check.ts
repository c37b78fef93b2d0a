import { randomUUID } from 'node:crypto';
import { type Db, dueNow, type LeadRow, timestamp } from './schema';

const cacheMs = 1000;

/** Checks that a lead could be stored. A success is cached for a second, because anyone may call `/healthz`. */
export function createWriteCheck(db: Db): () => Promise<void> {
  let inFlight: Promise<void> | undefined;
  let cachedUntil = 0;
  return async () => {
    if (performance.now() < cachedUntil) return;
    inFlight ??= insertAndDeleteTestLead(db).finally(() => {
      inFlight = undefined;
    });
    await inFlight;
    cachedUntil = performance.now() + cacheMs;
  };
}

/** Commits, because a rollback would never test the disk. No other transaction can see the test lead. */
function insertAndDeleteTestLead(db: Db): Promise<void> {
  const lead = testLead();
  return db.transaction().execute(async (trx) => {
    await trx.insertInto('leads').values(lead).execute();
    await trx
      .insertInto('deliveries')
      .values({ lead_id: lead.id, destination: '', ...dueNow() })
      .execute();
    await trx.deleteFrom('leads').where('id', '=', lead.id).execute();
  });
}

function testLead() {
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
    mail_domain: '',
    search_text: '',
    page: '',
    campaign: '',
  } satisfies Partial<LeadRow>;
}
