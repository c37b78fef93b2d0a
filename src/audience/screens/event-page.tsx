import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { screens } from '../../desk/screens';
import { Action, rowButton } from '../../desk/ui/action';
import { api, type Outputs, urlOf, useApi } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { Loaded } from '../../desk/ui/states';
import { readStored, writeStored } from '../../site/visit/storage';
import type { Message } from '../events/message';
import type { EventSummary } from '../events/summary';
import { EventFacts } from './event-facts';
import { MailingRow } from './mailing-row';
import { NewMessage } from './new-message';

export default function EventPage() {
  const { id = '' } = useParams();
  const result = useApi(api.events.get, { id }, 2000);
  const { event } = result.data ?? {};
  const back = (
    <Link to={screens.events.path} className="link mb-1 inline-block text-sm">
      All events
    </Link>
  );
  return (
    <Screen
      title={event?.title ?? 'Event'}
      above={back}
      text={event && <EventFacts event={event} />}
      controls={event && <Registrants event={event} />}
    >
      <Loaded result={result}>{(all) => <Mail key={all.event.id} {...all} />}</Loaded>
    </Screen>
  );
}

function Registrants({ event: { id, form, isPublished } }: { event: EventSummary }) {
  const download = (format: 'xlsx' | 'csv', label: string) => (
    <a href={urlOf(api.inbox.exportRegistrants, { event: id, format })} download className={rowButton}>
      {label}
    </a>
  );
  return (
    <div className="flex flex-wrap gap-2">
      <Link to={`${screens.registrations.path}?event=${id}`} className={rowButton}>
        See registrations
      </Link>
      {download('xlsx', 'Download for Excel')}
      {download('csv', 'Download CSV')}
      {isPublished && (
        <Link reloadDocument to={`/edit/forms/${form}.yaml`} className={rowButton}>
          Edit the form
        </Link>
      )}
    </div>
  );
}

function suggestedFor({ title, untold, state }: EventSummary): Message {
  if (!untold) return { subject: '', text: '', withDetails: state !== 'withdrawn' };
  const text = `Hello,\n\nThe details of “${title}” have changed. You are still registered, and the new ones are below.`;
  return { subject: `Changed: ${title}`.slice(0, 150), text, withDetails: true };
}

function Mail({ event, mailings, ...sending }: Outputs['events']['get']) {
  // What is typed stays in the tab, so that it outlives a reload or a look at the registrations.
  const key = `message ${useSession().me.email} ${event.id}`;
  const [typed, setTyped] = useState<Message | null>(() => JSON.parse(readStored(key) ?? 'null'));
  function write(message: Message | null) {
    setTyped(message);
    writeStored(key, message ? JSON.stringify(message) : '');
  }
  function reuse(message: Message) {
    write(message);
    document.getElementById('event-message')?.focus();
  }
  const decline = () =>
    api.events.leaveUntold.call({ id: event.id, sequence: event.sequence }).then(() => 'Nobody is mailed.');

  return (
    <div className="grid gap-5">
      {event.untold > 0 && (
        <div className="notice flex flex-wrap items-center justify-between gap-3">
          <p className="min-w-64 flex-1">
            <b>The time, link or place changed after {formatCount(event.untold, 'person', 'people')} registered.</b>{' '}
            Send a message to tell them, with a new calendar file.
          </p>
          <Action run={decline}>Do not tell them</Action>
        </div>
      )}
      <NewMessage id={event.id} message={typed ?? suggestedFor(event)} onChange={write} {...sending} />
      {mailings.length > 0 && (
        <section>
          <h2 className="mb-2 text-body">Progress and results</h2>
          <ul aria-label="Mailings" className="rows">
            {mailings.map(({ message, ...mailing }) => (
              <MailingRow key={mailing.article} mailing={mailing} all={sending}>
                {message && (
                  <button type="button" onClick={() => reuse(message)} className={rowButton}>
                    Use again
                  </button>
                )}
              </MailingRow>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
