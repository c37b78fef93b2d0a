import { Link } from 'react-router';
import { api, type Inputs, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { Filters, useFilters } from '../../desk/ui/filters';
import { formatCount } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { auditActions } from '../audit-actions';

type Input = Inputs['team']['audit'];

const fallbackActorLabels = { token: 'Shared token', command: 'Command line', person: 'An erased person' };

export default function AuditPage() {
  const { input, cursor } = useFilters<Input>();
  const result = useApi(api.team.audit, { ...input, ...cursor });
  return (
    <Screen title="Audit trail" text="Who did what. It names colleagues, and never a visitor.">
      <Filters<Input>
        hint="Colleague, lead id or word"
        choices={[{ name: 'action', label: 'Event', options: auditActions }]}
      />
      <Loaded result={result}>
        {(page) => (
          <List
            label="Audit trail"
            page={page}
            total={formatCount(page.total, 'event')}
            empty={
              <EmptyState title="Nothing is recorded yet">
                Sign-ins, downloads and changes of role appear here.
              </EmptyState>
            }
          >
            {page.rows.map(({ id, at, via, actor, action, person, leadId, detail }) => (
              <li key={id} className="grid gap-x-6 px-4 py-2.5 text-sm md:grid-cols-[11rem_1fr_2fr]">
                <p className="text-muted">{formatTime(at)}</p>
                <p>{actor ?? fallbackActorLabels[via]}</p>
                <p>
                  <b>{auditActions[action] ?? action}</b>{' '}
                  <span className="text-muted">{[person, detail].filter(Boolean).join(' · ')}</span>{' '}
                  {leadId && (
                    <Link to={`/leads/${leadId}`} className="link">
                      Lead {leadId.slice(0, 8)}
                    </Link>
                  )}
                </p>
              </li>
            ))}
          </List>
        )}
      </Loaded>
    </Screen>
  );
}
