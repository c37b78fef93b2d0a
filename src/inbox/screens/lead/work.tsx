import { type FormEvent, useState } from 'react';
import { useAction } from '../../../desk/ui/action';
import { api, useApi } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { Select } from '../../../desk/ui/field';
import { labelsOf, outcomeStatuses } from '../../../desk/ui/format';
import { Panel } from '../../../desk/ui/screen';
import type { InboxLead, Outcome } from '../../../store/records';
import type { LeadDetails } from '../../lead-api';
import { noteLimit } from '../../limits';

/** Returns the names, by id, of the colleagues whose roles allow them to own all of these leads. */
export function useOwners(leads: InboxLead[]): Record<string, string> {
  const { data: team = [] } = useApi(api.inbox.colleagues, {});
  const eligible = team.filter(({ works }) => leads.every(({ kind }) => works.includes(kind)));
  return Object.fromEntries(eligible.map(({ id, name }) => [id, name]));
}

export const assign = (leads: InboxLead[], owner: string) =>
  api.selection.assign.call({
    owner: owner || null,
    items: leads.map(({ id, owner }) => ({ id, seen: owner?.id ?? null })),
  });

export function Work({ lead, notes }: LeadDetails) {
  const owners = { ...useOwners([lead]), ...(lead.owner && { [lead.owner.id]: lead.owner.name }) };
  async function saveOwner(owner: string) {
    if (!(await assign([lead], owner)).done) throw new Error('Someone has just changed its owner, so it was left.');
    return owner ? `Assigned to ${owners[owner]}` : 'It has no owner now';
  }
  const saveOutcome = (outcome: string) =>
    api.lead.setOutcome
      .call({ id: lead.id, outcome: outcome as Outcome, seen: lead.outcome })
      .then(() => `Outcome saved: ${outcome}`);

  return (
    <Panel title="Our work on it">
      <div className="grid grid-cols-2 gap-3">
        <AutosaveSelect label="Owner" none="Nobody" options={owners} value={lead.owner?.id ?? ''} save={saveOwner} />
        <AutosaveSelect label="Outcome" options={labelsOf(outcomeStatuses)} value={lead.outcome} save={saveOutcome} />
      </div>
      <ul aria-label="Notes">
        {notes.map(({ id, author, writtenAt, text }) => (
          <li key={id} className="mt-4 border-l-2 border-line pl-3">
            <p className="text-xs text-muted">
              <b>{author ?? 'A colleague'}</b> · {formatTime(writtenAt)}
            </p>
            <p dir="auto" className="overflow-clip text-sm whitespace-pre-wrap">
              {text}
            </p>
          </li>
        ))}
      </ul>
      <NoteForm leadId={lead.id} />
    </Panel>
  );
}

interface AutosaveSelectProps {
  label: string;
  none?: string;
  options: Record<string, string>;
  value: string;
  save(value: string): Promise<string>;
}

/** A select that saves on change, and then shows the value that the server has. */
function AutosaveSelect({ value, save, ...choice }: AutosaveSelectProps) {
  const { busy, change } = useAction();
  const [chosen, setChosen] = useState(value);
  return (
    <Select
      {...choice}
      value={busy ? chosen : value}
      aria-disabled={busy}
      onChange={({ target }) => {
        if (busy) return;
        setChosen(target.value);
        change(save.bind(null, target.value));
      }}
    />
  );
}

/** Unsaved note text by lead id, so that visiting another screen does not lose it. */
const drafts = new Map<string, string>();

function NoteForm({ leadId }: { leadId: string }) {
  const [text, setText] = useState(drafts.get(leadId) ?? '');
  const { busy, change } = useAction();
  function updateText(value: string) {
    drafts.set(leadId, value);
    setText(value);
  }
  function add(event: FormEvent) {
    event.preventDefault();
    change(async () => {
      if (text.length > noteLimit) throw new Error(`A note takes ${noteLimit} characters; this has ${text.length}.`);
      await api.lead.addNote.call({ id: leadId, text });
      updateText('');
      return 'Note added';
    });
  }
  return (
    <form onSubmit={add} className="mt-4">
      <label htmlFor="note" className="field-label">
        New note
      </label>
      <textarea
        id="note"
        rows={2}
        required
        readOnly={busy}
        value={text}
        onChange={({ target }) => updateText(target.value)}
        className="control"
      />
      <div className="mt-2 flex items-center justify-between gap-3">
        <p className="text-xs text-muted">They get these notes if they ask for their data.</p>
        <button type="submit" aria-disabled={busy} className="button button-outline button-small">
          Add note
        </button>
      </div>
    </form>
  );
}
