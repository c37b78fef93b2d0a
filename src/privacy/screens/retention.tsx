import { useState } from 'react';
import { Link } from 'react-router';
import { Action } from '../../desk/ui/action';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { formatCount } from '../../desk/ui/format';
import { Panel } from '../../desk/ui/screen';
import { Loaded } from '../../desk/ui/states';

export function Retention() {
  return <Loaded result={useApi(api.retention.get, {})}>{(period) => <Period {...period} />}</Loaded>;
}

const policyField = { file: 'vendor.yaml', field: ['legal', 'retentionDays'] };

function Period({ days, isFixed, policyDays, older }: Outputs['retention']['get']) {
  // Kept as they were when the dialog opened, so that a refetch cannot change what is being agreed to.
  const [asked, setAsked] = useState<{ days: number; older: number }>();
  return (
    <Panel title="How long leads are kept">
      <p>
        {days ? `Leads are deleted ${formatCount(days, 'day')} after the last work on them.` : 'No lead is deleted.'}{' '}
        The privacy policy says {formatCount(policyDays, 'day')}.{' '}
        <Link to={`/edit/${policyField.file}`} state={{ goTo: policyField }} className="link">
          Change what it says
        </Link>
      </p>
      {isFixed ? (
        <p className="mt-2 text-sm text-muted">Whoever runs the server has fixed this period, with RETENTION_DAYS.</p>
      ) : (
        <div className="mt-4 flex flex-wrap gap-3 empty:hidden">
          {policyDays > 0 && days !== policyDays && (
            <button type="button" onClick={() => setAsked({ days: policyDays, older })} className="button button-small">
              Delete leads after {formatCount(policyDays, 'day')}…
            </button>
          )}
          {days && (
            <Action run={() => api.retention.set.call({ days: 0 }).then(() => 'No more leads will be deleted.')}>
              Stop deleting
            </Action>
          )}
        </div>
      )}
      {asked && (
        <ConfirmDialog
          title={`Delete leads after ${formatCount(asked.days, 'day')}?`}
          text="Each goes for good, with its notes and any resume, that long after the last work on it. So do applications and registrations."
          labels={['Cancel', 'Start deleting', 'Saving…']}
          danger
          run={() => api.retention.set.call({ days: asked.days }).then(() => 'Old leads will be deleted from now on.')}
          onClose={() => setAsked(undefined)}
        >
          <ul className="grid list-disc gap-1 pl-5">
            <li className="font-semibold">
              {asked.older
                ? `Up to ${formatCount(asked.older, 'lead')} will be deleted within the hour.`
                : 'No lead is that old yet.'}
            </li>
            <li>A lead stays until someone has answered it, or a connection has a full copy.</li>
            <li>
              A qualified lead stays until it is won or lost, for up to a year. A subscriber stays while subscribed.
            </li>
          </ul>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
