import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { screens } from '../../desk/screens';
import { Icon } from '../../site/ui/icon';

/** The list that a lead was opened from, and how many steps back in the history it is. */
interface ReturnTo {
  list: string;
  steps: number;
}

export function LeadLink({ id, className, children }: { id: string; className?: string; children: ReactNode }) {
  const { pathname, search, state } = useLocation();
  const returnTo: ReturnTo | null = pathname.startsWith('/leads/') ? state : { list: pathname + search, steps: 0 };
  return (
    <Link to={`/leads/${id}`} state={returnTo && { ...returnTo, steps: returnTo.steps + 1 }} className={className}>
      {children}
    </Link>
  );
}

/** Uses the browser's history where possible, because only that restores the list's scroll position. */
export function BackToList() {
  const returnTo: ReturnTo | null = useLocation().state;
  const navigate = useNavigate();
  return (
    <Link
      to={returnTo?.list ?? screens.leads.path}
      onClick={(event) => {
        if (!returnTo || event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        navigate(-returnTo.steps);
      }}
      className="eyebrow mb-1 inline-flex items-center gap-2 py-1 hover:underline"
    >
      <Icon name="arrow" className="size-4 rotate-180" /> Back to{' '}
      {returnTo?.list === screens.today.path ? 'Today' : 'the inbox'}
    </Link>
  );
}
