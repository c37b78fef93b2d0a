import { everIn } from '../../audience/queries/opt-outs';
import {
  addConfirmed,
  addLeavers,
  type Joiner,
  type Leaver,
  subscriptionsAt,
} from '../../audience/queries/subscriber-imports';
import { type ImportedConsent, wasImported } from '../../audience/queries/subscribers';
import { erasedAmong } from '../../privacy/queries/erasures';
import { emailKey } from '../../store/keys';
import type { ListId } from '../../store/mail-schema';
import type { Db } from '../../store/schema';
import type { ReportLine } from '../importer';
import type { Entry } from './entries';

/** What became of a row, and the line that says so, if it needs one. */
export interface Result {
  count: 'added' | 'already here' | 'taken off' | 'kept off' | 'left out';
  line?: ReportLine;
}

export interface Target extends Pick<ImportedConsent, 'wording' | 'importedAt' | 'importedBy'> {
  list: ListId;
  dryRun: boolean;
}

function joinerOf(entry: Entry, { list, wording, importedAt, importedBy }: Target): Joiner {
  const { email, agreedAt: at = importedAt, confirmedAt = null } = entry;
  const how = entry.wording && entry.wording !== wording ? `${wording}: ${entry.wording}` : wording;
  const consent: ImportedConsent = { method: 'import', wording: how, policyDate: '', at, importedAt, importedBy };
  return {
    email,
    email_key: emailKey(email),
    list,
    consent: JSON.stringify(consent),
    subscribed_at: at,
    confirmed_at: confirmedAt,
  };
}

/** Compares a batch of different addresses with the store, and changes it unless this is a dry run. */
export async function applyEntries(db: Db, entries: Entry[], target: Target): Promise<Result[]> {
  const { list } = target;
  const keys = entries.map(({ email }) => emailKey(email));
  const members = keys.map((email_key) => ({ email_key, list }));
  const rows = await subscriptionsAt(db, keys);
  const onList = new Map(rows.filter((row) => row.list === list).map((row) => [row.email_key, row]));
  const erased = await erasedAmong(db, keys);
  const ever = {
    unsubscribed: await everIn(db, 'unsubscribed', members),
    bounced: await everIn(db, 'bounced', members),
  };
  // Rows from before the hashes were kept have none.
  for (const { email_key, state, list: rowList } of rows)
    if (state === 'bounced' || (state === 'unsubscribed' && rowList === list)) ever[state].add(email_key);

  const joiners: Joiner[] = [];
  const leavers: Leaver[] = [];
  const results = entries.map((entry): Result => {
    const key = emailKey(entry.email);
    const row = onList.get(key);
    const result = (count: Result['count'], outcome: ReportLine['outcome'], what: string) => ({
      count,
      line: { outcome, where: entry.where, what },
    });

    if (entry.standing !== 'subscribed') {
      const state = entry.standing === 'left' ? 'unsubscribed' : 'bounced';
      const why = entry.standing === 'left' ? 'They left' : 'Their address bounced';
      const isActive = row !== undefined && row.state !== 'unsubscribed' && row.state !== state;
      // Without a date, being on the list after an earlier leaving shows that they came back.
      const isLater = entry.leftAt
        ? (row?.confirmed_at ?? row?.subscribed_at ?? '') > entry.leftAt
        : ever[state].has(key);
      const cameBack = isActive && row.state !== 'bounced' && !wasImported(row) && isLater;
      leavers.push({ email_key: key, state, isOnList: isActive && !cameBack });
      if (cameBack)
        return result('already here', 'already here', `${why}, but they have signed up on this site since.`);
      if (isActive) return result('taken off', 'changed', `${why}, so they are taken off the list.`);
      return result('kept off', 'left out', `${why}, so they are kept off the list.`);
    }

    if (row?.state === 'confirmed') return { count: 'already here' };
    if (erased.has(key)) return result('left out', 'left out', 'They were erased, so only they can sign up again.');
    if (ever.unsubscribed.has(key))
      return result('left out', 'left out', 'They have left this list, so only they can sign up again.');
    if (ever.bounced.has(key)) return result('left out', 'left out', 'Mail to this address has bounced.');
    joiners.push(joinerOf(entry, target));
    if (row) return result('added', 'changed', 'They had signed up here without confirming, and can now be mailed.');
    if (entry.hasBadDate)
      return result('added', 'changed', 'Its date cannot be read or is in the future, so none is recorded.');
    return { count: 'added' };
  });

  if (!target.dryRun) {
    await addLeavers(db, list, leavers);
    await addConfirmed(db, joiners);
  }
  return results;
}
