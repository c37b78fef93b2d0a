import { Link } from 'react-router';
import { api, type Inputs, queryString, useApi } from '../../desk/ui/api';
import { Filters, useFilters } from '../../desk/ui/filters';
import { formatCount, labelsOf, outcomeStatuses } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { searchHint } from './inbox';
import { Results } from './results';
import { views } from './views';

export default function SearchPage() {
  const { filters } = useFilters();
  const { may } = useSession();
  return (
    <Screen title={views.search.title} text={views.search.text}>
      <Filters<Inputs['inbox']['total']>
        hint={searchHint}
        choices={[{ name: 'outcome', label: 'Outcome', options: labelsOf(outcomeStatuses) }]}
      />
      {filters.q && may('subscribers') && <Subscriptions />}
      <Results view="search" />
    </Screen>
  );
}

/**
 * Links to the matching subscribers. A subscription can outlive its sign-up, so the search results may not include it.
 */
function Subscriptions() {
  const { filters, input } = useFilters<Inputs['subscribers']['total']>();
  const total = useApi(api.subscribers.total, input).data?.total;
  if (!total) return null;
  return (
    <p className="mb-3 text-sm">
      <Link to={`/subscribers?${queryString(filters)}`} className="link">
        {formatCount(total, 'subscription matches', 'subscriptions match')} too
      </Link>
    </p>
  );
}
