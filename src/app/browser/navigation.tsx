import { Link } from 'react-router';
import { type MenuEntry, menu, type ScreenEntry } from '../../desk/screens';
import { api, useApi } from '../../desk/ui/api';
import { useNamedScreens } from '../../desk/ui/named-screens';
import { Count } from '../../inbox/screens/count';
import type { LeadView } from '../../inbox/views';
import { Icon } from '../../site/ui/icon';

const useWaiting = () => useApi(api.inbox.summary, {}).data?.waiting ?? {};

/** The entries under which this person may open something. */
export function Menu({ current }: { current: ScreenEntry }) {
  const named = useNamedScreens();
  const { mine, leads = 0, applications = 0, attention } = useWaiting();
  const counts: Partial<Record<MenuEntry, number>> = { Today: mine, Inbox: leads + applications };
  return (
    <ul className="grid gap-1">
      {(Object.keys(menu) as MenuEntry[]).map((entry) => {
        const first = named.find((screen) => screen.entry === entry);
        if (!first) return null;
        return (
          <li key={entry}>
            <Link
              to={first.path}
              aria-current={current.nav?.[0] === entry || undefined}
              className="tab group gap-3 max-lg:min-h-11"
            >
              <Icon path={menu[entry]} className="size-5 group-aria-[current]:text-accent" />
              <span className="mr-auto">{entry}</span>
              {entry === 'Inbox' && Boolean(attention) && (
                <span
                  role="img"
                  aria-label="(needs attention)"
                  title="Something needs attention"
                  className="-mr-1 size-2 rounded-full border-4 border-threat"
                />
              )}
              <Count count={counts[entry]} />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

/** On a phone the tabs scroll sideways, and the current one may start out of sight. */
function centre(tab: HTMLElement | null) {
  const bar = tab?.closest('nav');
  if (tab && bar) bar.scrollLeft = tab.offsetLeft - (bar.clientWidth - tab.offsetWidth) / 2;
}

/** The screens that share the current one's menu entry. */
export function Tabs({ current }: { current: ScreenEntry }) {
  const [entry, label] = current.nav ?? [];
  const tabs = useNamedScreens().filter((screen) => screen.entry === entry);
  const waiting = useWaiting();
  if (!label || tabs.length < 2) return null;
  return (
    <nav aria-label={entry} className="relative overflow-x-auto border-b border-line [scrollbar-width:thin]">
      <ul className="flex w-max px-1 md:px-5">
        {tabs.map(({ name, path, label }) => (
          <li key={name}>
            <Link
              to={path}
              // A new function each time, so that it runs again when the counts arrive and widen the tabs.
              ref={path === current.path ? (tab) => centre(tab) : undefined}
              aria-current={path === current.path ? 'page' : undefined}
              className="screen-tab"
            >
              {label} <Count count={waiting[name as LeadView]} urgent={name === 'attention'} />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
