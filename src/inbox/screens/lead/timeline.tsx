import { type FormEvent, useState } from 'react';
import { useAction } from '../../../desk/ui/action';
import { api } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { Panel } from '../../../desk/ui/screen';
import { useSession } from '../../../desk/ui/session';
import type { TimelineEntry } from '../../../leads/timeline';
import type { LeadDetails } from '../../lead-api';
import { noteLimit } from '../../limits';
import { keepUnsentNote, unsentNote } from '../unsent-notes';

const dotColours: Partial<Record<TimelineEntry['action'], string>> = {
  received: 'text-accent',
  answered: 'text-safe',
  outcome: 'text-accent',
  reminded: 'text-threat',
  escalated: 'text-error',
  'not-told': 'text-error',
};

export function Timeline({ lead, timeline }: LeadDetails) {
  return (
    <Panel title="Timeline">
      <ol aria-label="Timeline" className="ml-1">
        {timeline.map(({ id, at, action, summary, by, note }) => (
          <li key={id} className="relative border-l border-line pb-3 pl-4 text-sm last:border-transparent last:pb-0">
            <span
              className={`absolute top-1.5 -left-[5px] size-[9px] rounded-full bg-current ${dotColours[action] ?? 'text-field'}`}
            />
            {note ? (
              <p dir="auto" className="mb-1 overflow-clip rounded-control bg-tint px-3 py-2 whitespace-pre-wrap">
                {note}
              </p>
            ) : (
              <p>{summary}</p>
            )}
            <p className="text-xs text-muted">
              {by && `${by} · `}
              <time dateTime={at}>{formatTime(at)}</time>
            </p>
          </li>
        ))}
      </ol>
      {lead.kind !== 'subscription' && <NoteForm leadId={lead.id} />}
    </Panel>
  );
}

function NoteForm({ leadId }: { leadId: string }) {
  const { me } = useSession();
  const [text, setText] = useState(unsentNote(me, leadId));
  const { busy, change } = useAction();
  function updateText(value: string) {
    keepUnsentNote(me, leadId, value);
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
