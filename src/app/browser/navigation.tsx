import { NavLink } from 'react-router';
import { screens } from '../../desk/screens';
import { api, useApi } from '../../desk/ui/api';
import { useSession } from '../../desk/ui/session';
import { countLimit } from '../../inbox/limits';
import type { LeadView } from '../../inbox/views';

/** The sidebar's links. It lists only the screens that the user's roles may open. */
export function Navigation() {
  const { may, me, labels } = useSession();
  const { waiting, hasRegistrations } = useApi(api.inbox.summary, {}).data ?? {};
  const hidden: Record<string, boolean> = {
    mine: !me.id,
    registrations: !hasRegistrations && !labels.forms.some(({ kind }) => kind === 'registration'),
  };
  const entries = Object.entries(screens).flatMap(([name, { nav, needs, path }]) =>
    nav && may(needs) && !hidden[name] ? [{ name, path, group: nav[0], label: nav[1] }] : [],
  );

  return [...new Set(entries.map(({ group }) => group))].map((group) => (
    <div key={group}>
      <p className="mb-1 px-3 text-xs font-semibold text-muted">{group}</p>
      <ul aria-label={group}>
        {entries
          .filter((entry) => entry.group === group)
          .map(({ name, path, label }) => (
            <li key={name}>
              <NavLink to={path.replace(/\/?\*$/, '')} className="tab lg:min-h-8">
                {label} <Count count={waiting?.[name as LeadView]} urgent={name === 'attention'} />
              </NavLink>
            </li>
          ))}
      </ul>
    </div>
  ));
}

function Count({ count, urgent }: { count?: number; urgent: boolean }) {
  if (!count) return null;
  return (
    <span className={`chip ${urgent ? 'text-threat' : 'text-brand-deep'}`}>
      {count < countLimit ? count : `${countLimit - 1}+`}
      <span className="sr-only"> waiting</span>
    </span>
  );
}
