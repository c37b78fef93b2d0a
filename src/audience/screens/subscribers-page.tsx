import { Link } from 'react-router';
import { screens } from '../../desk/screens';
import { rowButton } from '../../desk/ui/action';
import { api, type Inputs, urlOf, useApi } from '../../desk/ui/api';
import { Filters, useFilters } from '../../desk/ui/filters';
import { formatCount, labelsOf, subscriberStatuses } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { SubscriberRow } from './subscriber-row';

type Input = Inputs['subscribers']['total'];

export default function SubscribersPage() {
  const { labels, may } = useSession();
  const { input, cursor } = useFilters<Input>();
  const result = useApi(api.subscribers.list, { ...input, ...cursor });
  const total = useApi(api.subscribers.total, input).data?.total;
  return (
    <Screen
      title="Subscribers"
      text="Who has signed up to each mailing list."
      controls={
        may('edit') && (
          <Link to={`${screens.settings.path}?q=mailing+list`} className={rowButton}>
            Edit or add lists
          </Link>
        )
      }
    >
      <Filters<Input>
        hint="Address"
        choices={[
          { name: 'list', label: 'List', options: labels.lists },
          { name: 'state', label: 'State', options: labelsOf(subscriberStatuses) },
        ]}
      />
      <Loaded result={result}>
        {(page) => (
          <List
            label="Subscribers"
            page={page}
            total={total === undefined ? '' : formatCount(total, 'subscription')}
            tools={
              <p className="text-muted">
                Download all that match:{' '}
                <a href={urlOf(api.subscribers.export, input)} download className="link">
                  CSV
                </a>
              </p>
            }
            empty={
              <EmptyState title="No subscribers yet">Sign-ups from the site’s Subscribe forms appear here.</EmptyState>
            }
          >
            {page.rows.map((row) => (
              <SubscriberRow key={row.list + row.email} subscription={row} />
            ))}
          </List>
        )}
      </Loaded>
    </Screen>
  );
}
