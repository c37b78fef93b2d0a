import { useState } from 'react';
import { Action, rowButton } from '../../desk/ui/action';
import { api, type Outputs } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Select } from '../../desk/ui/field';
import { formatCount } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import type { InboxLead } from '../../store/records';
import { assign, useOwners } from './lead/work';

type BulkResult = Outputs['selection']['assign'];

/** The bulk actions for the selected leads. A button shows how many items it would affect. */
export function SelectionBar({ leads, onDone }: { leads: InboxLead[]; onDone(): void }) {
  const { me } = useSession();
  const owners = useOwners(leads);
  const [dialog, setDialog] = useState<'assign' | 'discard' | 'resend'>();
  const held = leads.filter((lead) => lead.held).map(({ id }) => ({ id }));
  const spam = leads.filter((lead) => lead.held || lead.outcome === 'spam').map(({ id }) => ({ id }));
  const unsent = leads.flatMap(({ id, deliveries }) =>
    deliveries
      .filter(({ state }) => state !== 'delivered')
      .map(({ destination, state, updatedAt }) => ({ id, destination, seen: { state, updatedAt } })),
  );
  const unconfirmed = unsent.filter(({ seen }) => seen.state === 'unconfirmed').length;

  async function report(verb: string, request: Promise<BulkResult>) {
    const { done, changed } = await request;
    const orUnrouted = dialog === 'resend' ? ' or can no longer be sent there' : '';
    const skippedMessage = `${changed} had changed since this list was shown${orUnrouted}, and ${changed === 1 ? 'was' : 'were'} left alone.`;
    if (!done) throw new Error(skippedMessage);
    onDone();
    return `${verb} ${done}. ${changed ? skippedMessage : ''}`;
  }
  const dialogButton = (name: typeof dialog, label: string) => (
    <button type="button" onClick={() => setDialog(name)} className={rowButton}>
      {label}
    </button>
  );
  const onClose = () => setDialog(undefined);

  return (
    <section
      aria-label="Selected"
      className="tone-night sticky bottom-3 z-20 mt-4 flex flex-wrap items-center gap-2 rounded-card px-4 py-3 shadow-xl"
    >
      <p role="status" className="mr-2 font-semibold">
        {leads.length} selected
      </p>
      {dialogButton('assign', 'Assign')}
      {held.length > 0 && (
        <Action run={() => report('Released', api.selection.release.call({ items: held }))}>
          Release {held.length}
        </Action>
      )}
      {spam.length > 0 && dialogButton('discard', `Discard ${spam.length}`)}
      {unsent.length > 0 && dialogButton('resend', `Resend ${unsent.length}`)}
      <button type="button" onClick={onDone} className="link ml-auto py-1 text-sm">
        Clear
      </button>

      {dialog === 'assign' && (
        <ConfirmDialog
          title={`Assign ${formatCount(leads.length, 'lead')}`}
          labels={['Cancel', 'Assign them', 'Assigning...']}
          run={(form) => report('Assigned', assign(leads, String(form.get('owner'))))}
          onClose={onClose}
        >
          <Select label="New owner" name="owner" none="Nobody" options={owners} defaultValue={me.id} />
        </ConfirmDialog>
      )}
      {dialog === 'discard' && (
        <ConfirmDialog
          title={`Discard ${spam.length} as spam?`}
          labels={['Keep', 'Discard for good', 'Discarding...']}
          danger
          run={() => report('Discarded', api.selection.discard.call({ items: spam }))}
          onClose={onClose}
        >
          <p>They are deleted, with anything that was queued for them. It cannot be undone.</p>
        </ConfirmDialog>
      )}
      {dialog === 'resend' && (
        <ConfirmDialog
          title={`Resend ${formatCount(unsent.length, 'delivery', 'deliveries')}?`}
          labels={['Cancel', 'Resend them', 'Queueing...']}
          run={() => report('Queued', api.selection.resend.call({ items: unsent }))}
          onClose={onClose}
        >
          <p>
            What has been delivered is not sent again.
            {unconfirmed > 0 && ` ${unconfirmed} of these may have arrived, and would then arrive twice.`}
          </p>
        </ConfirmDialog>
      )}
    </section>
  );
}
