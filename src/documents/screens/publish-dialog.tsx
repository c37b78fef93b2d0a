import { useState } from 'react';
import { api } from '../../desk/ui/api';
import { currentDay, formatTime, toDateTimeInput, zoneName } from '../../desk/ui/clock';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Field } from '../../desk/ui/field';
import { addDays } from '../../lib/time-zones';
import type { Candidate } from '../publish-drafts';
import type { PublishRequest, Schedule } from '../summary';
import { Caution } from './fields/labelled';
import { whichHalfOfDay } from './fields/misreadings';
import { ReviewPanel } from './review-panel';
import { editPath, readDocument } from './site';
import { type ReviewProps, useReview } from './use-review';

interface PublishProps extends ReviewProps {
  /** The document's existing schedule, if it has one. */
  schedule?: Schedule;
  /** The writer's request that is waiting, if there is one. */
  request?: PublishRequest;
}

export function PublishDialog({ schedule, request, ...props }: PublishProps) {
  const { file, title, onShow, onClose } = props;
  const [later, setLater] = useState(Boolean(schedule && !schedule.failure));
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const belongs = (each: Candidate) => each.needed || Boolean(schedule?.together.includes(each.file));
  const isChosen = (each: Candidate) => ticked[each.file] ?? (belongs(each) && !each.toRead);
  const review = useReview(props, isChosen);
  const { others } = review;

  async function run(form: FormData) {
    const { faults } = await review.submit((_, drafts) =>
      later
        ? api.publishing.schedule.call({ drafts, at: String(form.get('at')) })
        : api.publishing.publish.call({ drafts }),
    );
    if (faults.length) return;
    if (later) return 'Scheduled.';
    const isHeld = (await readDocument(file).catch(() => undefined))?.state === 'held';
    return isHeld ? 'Published, but its own settings still hold it back.' : 'Published. It is on the site now.';
  }

  const tick = (file: string, chosen: boolean) => setTicked({ ...ticked, [file]: chosen });
  return (
    <ConfirmDialog
      title={`Publish “${title}”`}
      labels={later ? ['Cancel', 'Schedule', 'Scheduling…'] : ['Cancel', 'Publish now', 'Publishing…']}
      confirmDisabled={review.isBlocked}
      run={run}
      onClose={onClose}
    >
      {request && (
        <p className="mb-3 rounded-control bg-tint px-3 py-2 text-sm wrap-anywhere whitespace-pre-line">
          <b>{request.by} asks you to publish this.</b> {request.outdated && 'It has been edited since. '}
          <bdi>{request.note}</bdi>
        </p>
      )}
      <ReviewPanel {...{ review, file, onShow }} faultsTitle="Nothing goes live until this is mended" />
      {others.length > 0 && <OtherDrafts drafts={others} isChosen={isChosen} onTick={tick} />}
      <fieldset className="mt-5">
        <legend className="field-label">When</legend>
        <div className="flex gap-6">
          {['Now', 'At a set time'].map((label, index) => (
            <label key={label} className="flex items-center gap-2 py-1">
              <input
                type="radio"
                name="when"
                checked={later === index > 0}
                onChange={() => setLater(index > 0)}
                className="size-4"
              />
              {label}
            </label>
          ))}
        </div>
        {later && <ScheduleTimeField schedule={schedule} />}
      </fieldset>
    </ConfirmDialog>
  );
}

interface OtherDraftsProps {
  drafts: Candidate[];
  isChosen(draft: Candidate): boolean;
  onTick(file: string, chosen: boolean): void;
}

function OtherDrafts({ drafts, isChosen, onTick }: OtherDraftsProps) {
  return (
    <fieldset className="mt-5">
      <legend className="field-label">Publish other drafts with it</legend>
      <div className="max-h-44 overflow-y-auto p-0.5">
        {drafts.map((draft) => (
          <label key={draft.file} className="flex items-start gap-2 py-1">
            <input
              type="checkbox"
              checked={isChosen(draft)}
              onChange={({ target }) => onTick(draft.file, target.checked)}
              className="mt-1 size-4 flex-none"
            />
            <span>
              {draft.title}
              <span className="block text-xs text-muted">
                {draft.needed && 'Needed here. '}
                {draft.toRead && (
                  <b className="text-fg">
                    A writer’s draft:{' '}
                    <a href={editPath(draft.file)} target="_blank" rel="noreferrer" className="link">
                      read it
                    </a>
                    , or tick it to see what it changes.{' '}
                  </b>
                )}
                {draft.state === 'scheduled' && 'Scheduled already. '}
                {draft.edited && `Saved by ${draft.edited.by}, ${formatTime(draft.edited.at)}`}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function ScheduleTimeField({ schedule }: { schedule?: Schedule }) {
  const [typed, setTyped] = useState('');
  return (
    <div className="mt-2 grid gap-3">
      <Field
        label={`Day and time, in ${zoneName()}`}
        name="at"
        type="datetime-local"
        required
        max="9998-12-31T23:59"
        className="sm:max-w-xs"
        defaultValue={
          schedule && !schedule.failure ? toDateTimeInput(schedule.at) : `${addDays(currentDay(), 1)}T09:00`
        }
        onChange={({ target }) => setTyped(target.value)}
      />
      <Caution>{whichHalfOfDay(typed)}</Caution>
      <p className="text-xs text-muted">It goes live as it is now. If you edit it later, update the schedule.</p>
    </div>
  );
}
