import type { SendOutcome } from '../../mail/outcome';
import type { Lead } from '../../store/records';
import { addFile, addNote } from './add-to-record';
import type { SaveResult } from './client';
import { type Account, idFieldAdvice, placeRecord } from './place-record';
import { dealsProblem } from './read-records';
import { scopes } from './scopes';

const sample = 'This is a test from the website. You can delete it.';

const lacksScope = (result: SaveResult) =>
  result.kind !== 'saved' && result.errors?.some(({ code }) => code === 'OAUTH_SCOPE_MISMATCH');

/** Does to a test lead all that a real one may need, and names each thing that Zoho did not allow. */
export async function sendTest(account: Account, lead: Lead): Promise<SendOutcome> {
  const { client } = account;
  const record = await placeTwice(account, lead);
  if (record.kind !== 'placed') return record;

  const steps = [
    { what: 'note', scope: scopes.notes, result: await addNote(client, record, 'Test note', sample) },
    { what: 'file', scope: scopes.attachments, result: await addFile(client, record, 'test.txt', Buffer.from(sample)) },
  ];
  const faults = steps.flatMap(({ what, scope, result }) =>
    result.kind === 'saved'
      ? []
      : `Zoho took no ${what}${lacksScope(result) ? `: the scope ${scope} is missing.` : `. ${result.reason}`}`,
  );
  // No contact has a lead's id, so this note is always refused. Only the reason shows whether the scope is there.
  const onContact = faults.length
    ? undefined
    : await addNote(client, { ...record, module: 'Contacts' }, 'Test', sample);
  const warnings = [
    onContact && lacksScope(onContact) && `A customer’s enquiry cannot become a note: ${scopes.contacts} is missing.`,
    await dealsProblem(client),
  ].filter(Boolean);

  if (faults.length === 0) return { kind: 'delivered', reason: warnings.join(' ') || undefined };
  const advice = steps.some(({ result }) => lacksScope(result)) ? ['Connect to Zoho again.'] : [];
  return { kind: 'failed', reason: ['The test lead arrived.', ...faults, ...advice, ...warnings].join(' ') };
}

/**
 * Zoho ignores unknown field names, so the id field is proved only if a second send finds the first record. The Email
 * is left out, because Zoho could match on that instead.
 */
async function placeTwice(account: Account, { fields: { email, ...fields }, ...lead }: Lead) {
  const first = await placeRecord(account, { ...lead, fields });
  if (first.kind !== 'placed' || !account.idField) return first;
  const second = await placeRecord(account, { ...lead, fields });
  if (second.kind !== 'placed' || second.id === first.id) return second;
  const problem = 'Zoho did not know the test lead when it was sent again, so retries would make duplicates.';
  return { kind: 'failed', reason: `${problem} ${idFieldAdvice(account)}` } as const;
}
