import { type FormEvent, useId, useState } from 'react';
import { Link } from 'react-router';
import { Action, rowButton, useAction } from '../../desk/ui/action';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { formatCount } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { usePaused } from '../../desk/ui/pause';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { editPath } from './site';

type Miss = Outputs['notFound']['list']['rows'][number];

export default function NotFoundPage() {
  const result = useApi(api.notFound.list, undefined);
  const links = useApi(api.drafts.site, undefined).data?.links ?? [];
  const pageListId = useId();
  return (
    <Screen
      title="Not found"
      text="The addresses that visitors asked for most, and that lead nowhere. A redirect made here is published at once."
      controls={
        <Link to={editPath('redirects.csv')} className={rowButton}>
          All redirects
        </Link>
      }
    >
      <Loaded result={result}>
        {({ rows, total }) => (
          <List
            label="Addresses not found"
            page={{ rows }}
            total={`${rows.length < total ? `The top ${rows.length} of ` : ''}${formatCount(total, 'address', 'addresses')}`}
            empty={
              <EmptyState title="Nothing is missing">An address appears here when a visitor asks for it.</EmptyState>
            }
          >
            {rows.map((miss) => (
              <MissRow key={miss.address} {...miss} pageListId={pageListId} />
            ))}
          </List>
        )}
      </Loaded>
      <datalist id={pageListId}>
        {links.map(({ href, label }) => (
          <option key={href} value={href} label={label} />
        ))}
      </datalist>
    </Screen>
  );
}

function MissRow({ address, hits, lastAt, likeliest = '', pageListId }: Miss & { pageListId: string }) {
  const [to, setTo] = useState(likeliest);
  const [fault, setFault] = useState('');
  const { busy, change } = useAction(setFault);
  const paused = usePaused();
  const faultId = useId();

  function redirect(event: FormEvent) {
    event.preventDefault();
    if (!paused) change(() => api.notFound.redirect.call({ address, to }).then(() => `${address} leads to ${to}`));
  }
  return (
    <li className="grid items-center gap-x-6 gap-y-2 px-4 py-3 lg:grid-cols-2">
      <div className="min-w-0">
        <p className="font-semibold wrap-anywhere">{address}</p>
        <p className="text-sm text-muted">
          {formatCount(hits, 'request')} · last {formatTime(lastAt)}
        </p>
      </div>
      <form onSubmit={redirect} className="flex flex-wrap items-center gap-2">
        <input
          required
          aria-label={`New address for ${address}`}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && faultId}
          placeholder="Choose a page"
          list={pageListId}
          maxLength={2000}
          spellCheck={false}
          className="control min-w-48 flex-1 max-sm:basis-full"
          value={to}
          onChange={({ target }) => {
            setTo(target.value);
            setFault('');
          }}
        />
        <button type="submit" aria-disabled={busy || paused} className="button button-small relative">
          Redirect<span className="sr-only"> {address}</span>
        </button>
        <Action run={() => api.notFound.dismiss.call({ address }).then(() => `${address} dismissed`)}>
          Dismiss<span className="sr-only"> {address}</span>
        </Action>
        {fault && (
          <p id={faultId} role="alert" className="field-error basis-full">
            {fault}
          </p>
        )}
      </form>
    </li>
  );
}
