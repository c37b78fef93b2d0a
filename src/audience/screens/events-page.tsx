import { Link } from 'react-router';
import { screens } from '../../desk/screens';
import { api, useApi } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { EventFacts } from './event-facts';

export default function EventsPage() {
  return (
    <Screen title="Events" text="See, download and mail the people who registered for each event.">
      <Loaded result={useApi(api.events.list, {})}>
        {({ events }) =>
          events.length === 0 ? (
            <EmptyState title="No events yet">
              Add an event to a registration in{' '}
              <Link to={screens.forms.path} className="link">
                Forms
              </Link>
              , and publish it.
            </EmptyState>
          ) : (
            <ul aria-label="Events" className="rows">
              {events.map((event) => (
                <li
                  key={event.id}
                  className="relative flex flex-wrap justify-between gap-x-6 gap-y-2 p-4 hover:bg-tint md:px-6"
                >
                  <div className="min-w-0 flex-1 basis-72">
                    <Link
                      to={`${screens.events.path}/${event.id}`}
                      className="font-semibold text-base after:absolute after:inset-0"
                    >
                      <bdi>{event.title}</bdi>
                    </Link>
                    <p className="mt-1 text-muted text-sm">
                      <EventFacts event={event} />
                    </p>
                  </div>
                  <p className="text-sm md:text-right">
                    <b className="block font-semibold">{formatCount(event.registrants, 'registrant')}</b>
                    {event.untold > 0 && <span className="text-error">Not told of a change</span>}
                  </p>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Screen>
  );
}
