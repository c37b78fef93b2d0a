import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Fault } from '../../content/fault';
import { api } from '../../desk/ui/api';
import { currentDay, formatTime, toDateTimeInput, zoneName } from '../../desk/ui/clock';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Field } from '../../desk/ui/field';
import { formatCount } from '../../desk/ui/format';
import { addDays } from '../../lib/time-zones';
import type { ShownFault } from '../places';
import type { Review } from '../plan';
import type { Candidate } from '../publish-drafts';
import type { Schedule } from '../summary';
import { Changes } from './changes';
import { BlockingFaults, CheckPanel, FaultList } from './fault-list';
import { readDocument } from './site';
import { draftVersions } from './use-faults';

interface PublishProps {
  file: string;
  title: string;
  /** The document's existing schedule, if it has one. */
  schedule?: Schedule;
  onFaults(faults: ShownFault[], files: string[]): void;
  onShow(fault: Fault): void;
  onClose(): void;
}

export function PublishDialog({ file, title, schedule, onFaults, onShow, onClose }: PublishProps) {
  const [later, setLater] = useState(Boolean(schedule && !schedule.failure));
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const [publishFaults, setPublishFaults] = useState<ShownFault[]>();
  const candidates = useQuery(api.publishing.candidates.queryOptions({ input: { file }, gcTime: 0 }));
  const isChosen = (each: Candidate) =>
    ticked[each.file] ?? (each.needed || Boolean(schedule?.together.includes(each.file)));
  const drafts = draftVersions(candidates.data?.filter(isChosen) ?? []);
  const files = drafts.map((each) => each.file);

  const review = useQuery({
    queryKey: api.publishing.review.key({ input: { drafts } }),
    async queryFn({ signal }) {
      const review = await api.publishing.review.call({ drafts });
      if (!signal.aborted) onFaults(review.faults, files);
      return review;
    },
    enabled: drafts.length > 0,
    staleTime: 'static',
    gcTime: 0,
  });
  const warnings = review.data?.warnings ?? [];
  const faults = publishFaults ?? review.data?.faults ?? [];

  async function run(form: FormData) {
    if (!files.includes(file)) throw new Error(candidates.error?.message ?? 'There is no draft to publish.');
    const { faults } = later
      ? await api.publishing.schedule.call({ drafts, at: String(form.get('at')) })
      : await api.publishing.publish.call({ drafts });
    setPublishFaults(faults);
    onFaults(faults, files);
    if (faults.length) return;
    if (later) return 'Scheduled.';
    const isHeld = (await readDocument(file).catch(() => undefined))?.state === 'held';
    return isHeld ? 'Published, but its own settings still hold it back.' : 'Published. It is on the site now.';
  }

  function tick(file: string, chosen: boolean) {
    setTicked({ ...ticked, [file]: chosen });
    setPublishFaults(undefined);
  }
  const others = candidates.data?.filter((each) => each.file !== file) ?? [];
  return (
    <ConfirmDialog
      title={`Publish “${title}”`}
      labels={later ? ['Cancel', 'Schedule', 'Scheduling…'] : ['Cancel', 'Publish now', 'Publishing…']}
      confirmDisabled={candidates.isPending || faults.length > 0}
      run={run}
      onClose={onClose}
    >
      <CheckPanel label="What will change">
        <BlockingFaults title="Nothing goes live until this is mended" faults={faults} file={file} onShow={onShow} />
        {warnings.length > 0 && (
          <div className="mb-3 rounded-control border border-l-4 border-threat p-3 not-first:mt-3">
            <p className="mb-1.5 text-sm font-semibold">Visitors would see starter text</p>
            <FaultList faults={warnings} file={file} onShow={onShow} />
          </div>
        )}
        <p role="status" className={`text-sm ${review.data ? 'font-semibold text-safe' : 'text-muted'}`}>
          {(candidates.error ?? review.error)?.message ??
            (review.data
              ? faults.length === 0 && 'Fields, links and page weight are all in order.'
              : 'Checking the whole site…')}
        </p>
        {review.data && <Summary {...review.data} />}
      </CheckPanel>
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

function Summary({ differences, moves }: Review) {
  return (
    <>
      {moves.map(({ from, to }) => (
        <p key={from} className="notice mt-3">
          <b>{from}</b> will redirect to <b>{to}</b>, and links to it are mended.
        </p>
      ))}
      {differences.map(({ file, title, isNew, changes }) => (
        <div key={file} className="mt-3 border-t border-line pt-3">
          <h3 className="mb-1.5 text-sm">
            {title}{' '}
            <span className="ml-1 font-normal text-muted">
              {isNew ? 'is new on the site' : formatCount(changes.length, 'change')}
            </span>
          </h3>
          {!isNew && <Changes changes={changes} />}
        </div>
      ))}
    </>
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
      />
      <p className="text-xs text-muted">It goes live as it is now. If you edit it later, update the schedule.</p>
    </div>
  );
}
