import { authorIdOf } from '../../documents/editor';
import { siteLabels } from '../../leads/labels';
import { slicesOf } from '../../lib/slices';
import { readPublished } from '../../publishing/published';
import { sharedIn } from '../../publishing/published-shared';
import { emailKey, mailboxKey } from '../../store/keys';
import type { ListId } from '../../store/mail-schema';
import { paced } from '../../store/pacing';
import { type Db, timestamp } from '../../store/schema';
import { type Importer, ImportRefused } from '../importer';
import type { ColumnChoices } from '../sheets/columns';
import type { DateOrder } from '../sheets/dates';
import { applyEntries, type Result } from './apply';
import type { Entry } from './entries';
import { readEntries } from './read';
import { byStanding } from './verdicts';

export interface SubscriberOptions {
  list: string;
  /** How they agreed. A sheet that holds only people who left needs none. */
  consent?: string;
  /** Everyone in the sheet has left, whatever its name and columns say. */
  allLeft?: boolean;
  columns?: ColumnChoices;
  dateOrder?: DateOrder;
}

/** A batch holds the store for a few hundredths of a second, which is the longest that a lead waits. */
const batchSize = 500;

const countWords: Record<Result['count'], [one: string, many: string]> = {
  added: ['new subscriber', 'new subscribers'],
  'already here': ['already on the list', 'already on the list'],
  'taken off': ['taken off the list', 'taken off the list'],
  'kept off': ['who left or bounced', 'who left or bounced'],
  'left out': ['row left out', 'rows left out'],
};

/** Keeps one entry for each address: the one that is least in favour of mailing it. Those who left come first. */
function withoutRepeats(entries: Entry[], leaveOut: (where: string, why: string) => void): Entry[] {
  const byAddress = new Map<string, Entry>();
  const leftMailboxes = new Map<string, Entry>();
  return entries.toSorted(byStanding).filter((entry) => {
    const { email, standing, where } = entry;
    const first = byAddress.get(emailKey(email)) ?? (standing === 'subscribed' && leftMailboxes.get(mailboxKey(email)));
    if (first) {
      const says = first.standing === standing ? 'has the same address' : 'says that they may not be mailed';
      leaveOut(where, `${first.where} ${says}.`);
      return false;
    }
    byAddress.set(emailKey(email), entry);
    if (standing === 'left') leftMailboxes.set(mailboxKey(email), entry);
    if (standing === 'not subscribed') leaveOut(where, `${entry.reason}`);
    return standing !== 'not subscribed';
  });
}

export const importSubscribers: Importer<SubscriberOptions> = async (run) => {
  const { store, dryRun, options } = run;
  const shared = sharedIn((await readPublished(store, run.installation.release)).sources);
  if (!shared) throw new ImportRefused('The published documents have faults. The launch check lists them.');
  const lists = Object.keys(siteLabels(shared).lists);
  const list = options.list as ListId;
  if (!lists.includes(list)) throw new ImportRefused(`There is no list "${list}". Choose one of: ${lists.join(', ')}.`);

  const counts = { added: 0, 'already here': 0, 'taken off': 0, 'kept off': 0, 'left out': 0 };
  const tally = ({ count, line }: Result) => {
    counts[count]++;
    if (line) run.report(line);
  };
  const leaveOut = (where: string, what: string) =>
    tally({ count: 'left out', line: { outcome: 'left out', where, what } });
  const entries = withoutRepeats(await readEntries(run, { list, lists, leaveOut }), leaveOut);
  const wording = options.consent?.trim() ?? '';
  if (!wording && entries.some(({ standing }) => standing === 'subscribed'))
    throw new ImportRefused(
      'Say how these people agreed to be mailed (--consent), such as "Signed up on the old website".',
    );

  const target = { list, dryRun, wording, importedAt: timestamp(), importedBy: authorIdOf(run.person) };
  let done = 0;
  for (const batch of slicesOf(entries, batchSize)) {
    const write = async (trx: Db) => {
      // Otherwise an erasure could finish between the check and the insert.
      await store.lock(trx, ['erasures']);
      return applyEntries(trx, batch, target);
    };
    const results = dryRun ? applyEntries(store.db, batch, target) : paced(() => store.db.transaction().execute(write));
    (await results).forEach(tally);
    done += batch.length;
    run.progress('Subscribers', done, entries.length);
  }

  return Object.entries(countWords).flatMap(([key, [one, many]]) => {
    const count = counts[key as Result['count']];
    return count || key === 'added' ? `${count.toLocaleString('en')} ${count === 1 ? one : many}` : [];
  });
};
