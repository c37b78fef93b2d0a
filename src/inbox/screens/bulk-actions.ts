import { api, type Outputs } from '../../desk/ui/api';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { slicesOf } from '../../lib/slices';
import { selectionLimit } from '../limits';
import { mayDiscard, mayMarkAsSpam, type Selected } from '../selected';

type Counts = Outputs['selection']['assign'];

export interface BulkAction {
  name: 'assign' | 'release' | 'answered' | 'spam' | 'discard' | 'resend';
  /** How many leads, or deliveries, it would act on. */
  count: number;
  button: string;
  question: string;
  text?: string;
  labels: [cancel: string, confirm: string, working: string];
  /** Begins the report, as in "Released 3". */
  verb: string;
  /** The requests that do it, each for a part of the selection. */
  requests(owner: string | null): Iterable<() => Promise<Counts>>;
}

const inRequests = <Item>(
  items: Item[],
  send: (input: { items: Item[] }, owner: string | null) => Promise<Counts>,
) => ({
  count: items.length,
  requests: (owner: string | null) =>
    [...slicesOf(items, selectionLimit)].map((slice) => () => send({ items: slice }, owner)),
});

/** The actions that apply to at least one of these leads. */
export function bulkActionsFor(leads: Selected[]): BulkAction[] {
  const { selection } = api;
  const those = (applies: (lead: Selected) => boolean) => leads.filter(applies).map(({ id, held }) => ({ id, held }));
  const owned = leads.map(({ id, held, owner }) => ({ id, held, seen: owner }));
  const held = those((lead) => lead.held);
  const waiting = those((lead) => lead.waiting);
  const open = those(mayMarkAsSpam);
  const spam = those(mayDiscard);
  const unsent = leads.flatMap(({ id, unsent }) => unsent.map((delivery) => ({ id, ...delivery })));
  const unconfirmed = unsent.filter(({ seen }) => seen.state === 'unconfirmed').length;
  const mayRepeat = ` ${formatNumber(unconfirmed)} of these may have arrived, and would then arrive twice.`;

  const actions: BulkAction[] = [
    {
      name: 'assign',
      button: 'Assign',
      question: `Assign ${formatCount(leads.length, 'lead')}`,
      labels: ['Cancel', 'Assign them', 'Assigning...'],
      verb: 'Assigned',
      ...inRequests(owned, (input, owner) => selection.assign.call({ ...input, owner })),
    },
    {
      name: 'release',
      button: `Release ${formatNumber(held.length)}`,
      question: `Release ${formatCount(held.length, 'held lead')}?`,
      text: 'Each is sent on as if it had just arrived, with any mail to its sender. It cannot be undone.',
      labels: ['Cancel', 'Release them', 'Releasing...'],
      verb: 'Released',
      ...inRequests(held, (input) => selection.release.call(input)),
    },
    {
      name: 'answered',
      button: `Mark ${formatNumber(waiting.length)} as answered`,
      question: `Mark ${formatCount(waiting.length, 'lead')} as answered?`,
      text: 'They stop waiting, and nobody is reminded of them. No mail is sent.',
      labels: ['Cancel', 'Mark them', 'Marking...'],
      verb: 'Marked as answered:',
      ...inRequests(waiting, (input) => selection.markAnswered.call(input)),
    },
    {
      name: 'spam',
      button: `Mark ${formatNumber(open.length)} as spam`,
      question: `Mark ${formatCount(open.length, 'lead')} as spam?`,
      text: 'They stop waiting, and can then be discarded. A lead that has an outcome keeps it.',
      labels: ['Cancel', 'Mark them', 'Marking...'],
      verb: 'Marked as spam:',
      ...inRequests(open, (input) => selection.markAsSpam.call(input)),
    },
    {
      name: 'discard',
      button: `Discard ${formatNumber(spam.length)}`,
      question: `Discard ${formatNumber(spam.length)} as spam?`,
      text: 'They are deleted, with anything that was queued for them. It cannot be undone.',
      labels: ['Keep', 'Discard for good', 'Discarding...'],
      verb: 'Discarded',
      ...inRequests(spam, (input) => selection.discard.call(input)),
    },
    {
      name: 'resend',
      button: `Resend ${formatNumber(unsent.length)}`,
      question: `Resend ${formatCount(unsent.length, 'delivery', 'deliveries')}?`,
      text: `What has been delivered is not sent again.${unconfirmed ? mayRepeat : ''}`,
      labels: ['Cancel', 'Resend them', 'Queueing...'],
      verb: 'Queued',
      ...inRequests(unsent, (input) => selection.resend.call(input)),
    },
  ];
  return actions.filter(({ count }) => count > 0);
}

/**
 * Sends an action's requests one after another, and returns the report. It rejects if one fails, or nothing was done.
 */
export async function runBulkAction(action: BulkAction, owner: string | null, onProgress?: (handled: number) => void) {
  const total = { done: 0, changed: 0 };
  const doneText = () => `${action.verb} ${formatNumber(total.done)}.`;
  for (const send of action.requests(owner)) {
    const { done, changed } = await send().catch((error: Error) => {
      throw total.done ? new Error(`${doneText()} Then it stopped. ${error.message}`) : error;
    });
    total.done += done;
    total.changed += changed;
    onProgress?.(total.done + total.changed);
  }
  if (!total.changed) return doneText();
  const orUnrouted = action.name === 'resend' ? ' or can no longer be sent there' : '';
  const skipped = `${formatNumber(total.changed)} had changed since you selected ${total.changed === 1 ? `it${orUnrouted}, and was` : `them${orUnrouted}, and were`} left alone.`;
  if (!total.done) throw new Error(skipped);
  return `${doneText()} ${skipped}`;
}
