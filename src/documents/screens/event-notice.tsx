import { Link } from 'react-router';
import type { Data } from '../../content/data';
import { nameOf } from '../../content/document-name';
import { screens } from '../../desk/screens';
import { rowButton } from '../../desk/ui/action';
import { api, useApi } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Notice } from './notice';

/** Says what an edit of a form's event means for those who have registered, and offers to tell them once it is live. */
export function EventNotice({ file, data }: { file: string; data: Data }) {
  const { data: { events = [] } = {} } = useApi(api.events.list, { form: nameOf(file) }, 2000);
  const event = events.find(({ isPublished }) => isPublished);
  if (!event) return null;
  const { id, title, state, registrants, untold } = event;
  const [people, draft] = [formatCount(registrants, 'registrant'), Object(data.event)];
  const link = (label: string) => (
    <Link reloadDocument to={`${screens.events.path}/${id}`} className={rowButton}>
      {label}
    </Link>
  );

  if ((registrants || state === 'over') && draft.date !== event.date)
    return (
      <Notice urgent>
        {state === 'over' ? (
          <>
            <b>“{title}” is over, so a date to come starts another event.</b> Its {people} will not get the new link or
            any mail about it.
          </>
        ) : (
          <>
            <b>
              A new date moves “{title}” for its {people}.
            </b>{' '}
            They will get its joining link. For another event, copy the form instead.
          </>
        )}
      </Notice>
    );
  if (untold)
    return (
      <Notice urgent actions={link('Tell them')}>
        <b>The time, link or place changed after {formatCount(untold, 'person', 'people')} registered.</b> They have not
        been told.
      </Notice>
    );
  if (state === 'over' && !event.hasRecording)
    return (
      <Notice actions={link('Registrants')}>
        <b>This event is over, and the form is closed.</b> Publish its recording’s address to offer that instead.
      </Notice>
    );
  return registrants > 0 && <Notice actions={link('Registrants')}>This event has {people}.</Notice>;
}
