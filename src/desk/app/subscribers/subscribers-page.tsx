import type { Page, Subscription } from '../../contract';
import { useReading } from '../api';
import { labelsOf, subscriberStandings, totalOf } from '../format';
import { Filters, useFilters } from '../parts/filters';
import { List } from '../parts/list';
import { Screen } from '../parts/screen';
import { Blank, Ready } from '../parts/states';
import { useSession } from '../session';
import { SubscriberRow } from './subscriber-row';

export function SubscribersPage() {
  const { labels } = useSession();
  const { query, cursor } = useFilters();
  const reading = useReading<Page<Subscription>>(`subscribers?${query}&${cursor}`);
  const total = useReading<{ total: number }>(`subscribers/total?${query}`).data?.total;
  return (
    <Screen title="Subscribers" text="Who has signed up to each mailing list.">
      <Filters
        hint="Address"
        choices={[
          { name: 'list', label: 'List', options: labels.lists },
          { name: 'state', label: 'State', options: labelsOf(subscriberStandings) },
        ]}
      />
      <Ready reading={reading}>
        {(page) => (
          <List
            label="Subscribers"
            page={page}
            total={total === undefined ? '' : totalOf(total, 'subscription')}
            tools={
              <p className="text-muted">
                Download all that match:{' '}
                <a href={`/api/subscribers/export?${query}`} download className="link">
                  CSV
                </a>
              </p>
            }
            none={<Blank title="No subscribers yet">Sign-ups from the site’s Subscribe forms appear here.</Blank>}
          >
            {page.rows.map((row) => (
              <SubscriberRow key={row.list + row.email} subscription={row} />
            ))}
          </List>
        )}
      </Ready>
    </Screen>
  );
}
