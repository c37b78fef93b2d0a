import { useState } from 'react';
import type { Fault } from '../../content/fault';
import { Action } from '../../desk/ui/action';
import { api, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { Dialog } from '../../desk/ui/dialog';
import { useSession } from '../../desk/ui/session';
import { EmptyState, Loaded, Loading } from '../../desk/ui/states';
import { Chip } from '../../site/ui/chip';
import type { HistoryEntry } from '../history';
import type { ShownFault } from '../places';
import { Changes } from './changes';
import { BlockingFaults } from './fault-list';
import { ChangedMedia } from './media/changed-media';
import type { Editing } from './use-document';

const events: Record<HistoryEntry['event'], [label: string, shows: string]> = {
  published: ['Published', 'What this version changed'],
  renamed: ['Address changed', 'What changed in its text'],
  removed: ['Taken off the site', 'What was taken off'],
  'set-aside': ['Draft set aside', 'How it differs from the site'],
  shipped: ['The release’s version', 'How it differs from the site'],
};

interface HistoryProps {
  editing: Editing;
  /** The newest version with this event is selected at first. */
  start?: HistoryEntry['event'];
  onShow(fault: Fault): void;
  onClose(): void;
}

export function HistoryDialog({ start, ...props }: HistoryProps) {
  const { file } = props.editing.status;
  const [chosen, setChosen] = useState<string>();
  const history = useApi(api.drafts.history, { file });
  return (
    <Dialog title="History" size="tall" onClose={props.onClose}>
      <Loaded result={history}>
        {(entries) => {
          const entry = entries.find(({ id, event }) => (chosen ? id === chosen : event === start)) ?? entries[0];
          if (!entry)
            return (
              <EmptyState title="No versions yet">Each time that this is published, a version is kept here.</EmptyState>
            );
          return (
            <div className="grid items-start gap-6 md:grid-cols-[16rem_minmax(0,1fr)]">
              <ul
                aria-label="Versions"
                className="rows max-h-60 overflow-y-auto md:sticky md:top-0 md:max-h-[min(38rem,100dvh-9rem)]"
              >
                {entries.map(({ id, event, by, at, live }) => (
                  <li key={id}>
                    <button
                      type="button"
                      aria-current={id === entry.id}
                      onClick={() => setChosen(id)}
                      className="block w-full px-3 py-2 text-left text-sm -outline-offset-2 hover:bg-tint aria-[current=true]:bg-tint aria-[current=true]:shadow-[inset_3px_0_var(--color-brand)]"
                    >
                      <span className="flex items-center justify-between gap-2 font-semibold">
                        {events[event][0]} {live && <Chip label="Live" signal="safe" />}
                      </span>
                      <span className="text-xs text-muted">
                        {at ? `${by}, ${formatTime(at)}` : 'Came with the software'}
                      </span>
                    </button>
                  </li>
                ))}
              </ul>
              <Version key={entry.id} entry={entry} {...props} />
            </div>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function Version({
  entry,
  editing: { autosave, status, readOnly },
  onShow,
  onClose,
}: HistoryProps & { entry: HistoryEntry }) {
  const { file, hasDraft, schedule } = status;
  const { id, event, live } = entry;
  const [faults, setFaults] = useState<ShownFault[]>([]);
  const mayRestore = useSession().may('publish') && event !== 'set-aside';
  const result = useApi(api.drafts.version, { file, id });

  async function restore() {
    const { faults } = await api.publishing.restore.call({ file, id });
    setFaults(faults);
    if (faults.length) return;
    onClose();
    return 'Restored. That version is on the site now.';
  }
  async function openAsDraft() {
    const { data } = await api.publishing.reopen.call({ file, id });
    await autosave.replaceWith(data);
    onClose();
    return autosave.isSaved() ? 'That version is now the draft.' : undefined;
  }

  if (result.loading) return <Loading />;
  return (
    <Loaded result={result}>
      {({ data, changes, moves, media }) => (
        <>
          {data && !live && readOnly && (
            <p className="mb-4 text-sm text-muted">To bring this version back, take over the editing first.</p>
          )}
          {data && !live && !readOnly && (
            <div className="mb-5 border-b border-line pb-4">
              {mayRestore && (
                <>
                  {schedule && !schedule.failure && (
                    <p className="notice mb-3">
                      <b>Restoring ends the schedule.</b> The draft will not go live on {formatTime(schedule.at)}.
                    </p>
                  )}
                  {moves.map(({ from, to }) => (
                    <p key={from} className="notice mb-3">
                      <b>Restoring moves a page.</b> {from} will redirect to {to}.
                    </p>
                  ))}
                </>
              )}
              <ChangedMedia media={media} />
              <div className="flex flex-wrap gap-3">
                {mayRestore && (
                  <Action run={restore} busyLabel="Restoring…" className="button button-small">
                    Restore and publish
                  </Action>
                )}
                <Action run={openAsDraft}>Open as draft</Action>
              </div>
              {hasDraft && (
                <p className="mt-2 text-xs text-muted">The present draft is set aside, and kept in this list.</p>
              )}
              <BlockingFaults
                title="It cannot go live as it is. Open it as a draft, and mend this"
                {...{ faults, file, onShow }}
              />
            </div>
          )}
          <h3 className="mb-3 text-base">
            {event === 'shipped' && live ? 'This is what the site shows' : events[event][1]}
          </h3>
          {!(event === 'shipped' && live) && <Changes changes={changes} />}
        </>
      )}
    </Loaded>
  );
}
