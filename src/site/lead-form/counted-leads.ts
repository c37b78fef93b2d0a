import type { FieldValues } from '../../forms/fields';
import { readStored, writeStored } from '../visit/storage';
import { lastDetailsIn } from './drafts';
import type { FormSetup } from './form-view';
import { correctionMs, isLastSender, nameIn } from './last-sender';

// Duplicates are detected in the browser. If the server reported them, anyone could test who has registered.

interface LeadRecord {
  /** The form's id, with the event or the job applied for. */
  subject: string;
  at: number;
  /** The lead's submission id. */
  id?: string;
  /** The email address and name are stored only as checksums. */
  email: number;
  name?: number;
}

const key = 'counted-leads';
const maxRecords = 10;
const retentionMs = 90 * 24 * 60 * 60_000;

/**
 * Hashes text to one of 65,521 values. That is enough to tell apart the people who share a browser, and has too many
 * collisions for a name or address to be recovered.
 */
const checksum = (text: string) =>
  [...text.toLowerCase().replace(/\s/g, '')].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 65_521, 0);

function readRecords(): LeadRecord[] {
  try {
    return JSON.parse(readStored(key, 'localStorage') || '[]').filter(
      ({ at }: LeadRecord) => Date.now() - at < retentionMs,
    );
  } catch {
    // Other scripts can corrupt this storage, and that must not stop the form from reporting success.
    return [];
  }
}

type Setup = Pick<FormSetup, 'form' | 'offer'>;

function recordOf({ form, offer }: Setup, values: FieldValues): LeadRecord {
  const { email = '', position } = values;
  const name = nameIn(values);
  return {
    subject: [form.id, offer?.event?.title, position && checksum(position)].join(),
    at: Date.now(),
    email: checksum(email),
    name: name ? checksum(name) : undefined,
  };
}

/** If these values correct a recent submission from any tab, returns that submission's id. */
export function correctedId(setup: Setup, values: FieldValues): string | undefined {
  const record = recordOf(setup, values);
  const last = readRecords()
    .filter(({ subject }) => subject === record.subject)
    .pop();
  if (!last || record.at - last.at >= correctionMs) return;
  // Two people can share a checksum, so also compare the actual details if this tab still has them.
  const inThisTab = lastDetailsIn(setup.form);
  if (inThisTab && !isLastSender(inThisTab, values)) return;
  if (last.email === record.email) {
    // A repeated subscription needs a new id, because the server sends no confirmation mail for a duplicate.
    return setup.form.kind === 'subscription' ? undefined : last.id;
  }
  const sentHere = inThisTab && last.email === checksum(inThisTab.email ?? '');
  return (record.name === undefined ? sentHere : last.name === record.name) ? last.id : undefined;
}

/** Records a stored lead. Returns false if it is a correction or a repeated sign-up, so that it is counted once. */
export function recordLead(setup: Setup, values: FieldValues, id: string): boolean {
  const record = { ...recordOf(setup, values), id };
  const isSignUp = setup.form.kind === 'registration' || setup.form.kind === 'subscription';
  const records = readRecords();
  writeStored(key, JSON.stringify([...records, record].slice(-maxRecords)), 'localStorage');
  return !records.some(
    (earlier) =>
      earlier.id === id || (isSignUp && earlier.subject === record.subject && earlier.email === record.email),
  );
}
