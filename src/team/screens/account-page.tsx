import { type FormEvent, useState } from 'react';
import { Link } from 'react-router';
import { roles } from '../../desk/roles';
import { screens } from '../../desk/screens';
import { Action, rowButton, useAction } from '../../desk/ui/action';
import { api, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { Field } from '../../desk/ui/field';
import { Panel, Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { Availability } from './availability';
import { addPasskey, passkeysSupported } from './passkeys';
import { SignOutEverywhere } from './sign-out-everywhere';

export default function AccountPage() {
  const { me } = useSession();
  return (
    <Screen
      title="Your account"
      text={me.id && `${me.email} · ${me.roles.map((role) => roles[role].label).join(', ')}`}
    >
      {me.id ? (
        <div className="grid max-w-2xl gap-5">
          <Panel title="Your name">
            <NameForm label="As colleagues see it" value={me.name} button="Save" run={rename} />
          </Panel>
          {me.works.length > 0 && (
            <Panel title="Absence and booking page">
              <Availability person={{ ...me, id: me.id }} />
            </Panel>
          )}
          <Passkeys />
          <Sessions />
        </div>
      ) : (
        <EmptyState title="You are using the shared token">
          It can do everything, and the audit trail cannot tell who held it.{' '}
          <Link to={`${screens.firstRun.path}?step=admin`} className="link">
            Make your own account
          </Link>
          .
        </EmptyState>
      )}
    </Screen>
  );
}

const rename = (name: string) => api.account.rename.call({ name }).then(() => 'Name saved');

function Passkeys() {
  const result = useApi(api.account.passkeys, {});
  return (
    <Panel title="Passkeys">
      <p className="mb-4 text-sm text-muted">
        A passkey signs you in with this device’s fingerprint, face or PIN, with no link to wait for.
      </p>
      <Loaded result={result}>
        {(passkeys) => (
          <ul aria-label="Passkeys">
            {passkeys.map(({ id, name, createdAt }) => (
              <li key={id} className="mb-4 flex items-center justify-between gap-4">
                <p>
                  {name} <span className="block text-xs text-muted">Added {formatTime(createdAt)}</span>
                </p>
                <Action run={() => api.account.removePasskey.call({ id }).then(() => 'Passkey removed')}>
                  Remove<span className="sr-only"> {name}</span>
                </Action>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {passkeysSupported ? (
        <NameForm
          label="Device name"
          value="My computer"
          button="Add a passkey"
          run={(name) => addPasskey(name).then(() => 'Passkey added')}
        />
      ) : (
        <p className="notice">
          Browsers allow passkeys only once the desk has an HTTPS name. Whoever runs the server can give it one.
        </p>
      )}
    </Panel>
  );
}

function Sessions() {
  const { me } = useSession();
  const [confirming, setConfirming] = useState(false);
  return (
    <Panel title="Lost a device or a link?">
      <p className="mb-4 text-sm text-muted">End all your sessions, unused links and passkeys at once.</p>
      <button type="button" onClick={() => setConfirming(true)} className={rowButton}>
        Sign out everywhere
      </button>
      {confirming && <SignOutEverywhere person={me} onClose={() => setConfirming(false)} />}
    </Panel>
  );
}

function NameForm(props: { label: string; value: string; button: string; run(name: string): Promise<string> }) {
  const { busy, change } = useAction();
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name'));
    change(() => props.run(name));
  }
  return (
    <form onSubmit={submit} className="flex flex-wrap items-end gap-3">
      <Field label={props.label} name="name" defaultValue={props.value} maxLength={100} required className="grow" />
      <button type="submit" aria-disabled={busy} className="button button-small min-h-10">
        {props.button}
      </button>
    </form>
  );
}
