import { type FormEvent, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { rightsOf, roles } from '../../desk/roles';
import { screens } from '../../desk/screens';
import { useAction } from '../../desk/ui/action';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { zoneName } from '../../desk/ui/clock';
import { Field } from '../../desk/ui/field';
import { Panel, Screen } from '../../desk/ui/screen';
import { Loaded } from '../../desk/ui/states';
import { readStored, writeStored } from '../../site/visit/storage';
import { Availability } from '../../team/screens/availability';
import type { RoutingSettings } from '../settings';
import { Rules } from './rules';

type Team = Outputs['team']['people'];

export default function RoutingPage() {
  const [routing, people] = [useApi(api.routing.get, {}), useApi(api.team.people, {})];
  return (
    <Screen title="Routing" text="Who gets each new lead, and who hears when it waits.">
      <Loaded result={routing}>
        {({ settings, hasMail }) => (
          <Loaded result={people}>
            {(team) => (
              <div className="grid max-w-3xl gap-4">
                {!hasMail && <p className="notice">No mail is set up, so owners are not told or reminded.</p>}
                <InTurn team={team} />
                <SettingsForm saved={settings} team={team} />
              </div>
            )}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

function InTurn({ team }: { team: Team }) {
  const owners = team.filter((person) => rightsOf(person.roles).works.length > 0);
  return (
    <Panel title="Who can own a lead">
      <p className="text-sm text-muted">
        Sales take leads in turn, and recruiters take applications. An admin gets them only by a rule or by hand.
      </p>
      {!team.some((person) => person.roles.includes('sales')) && (
        <p className="notice mt-3">
          Nobody has the Sales role, so no lead is given out in turn.{' '}
          <Link to={screens.people.path} className="link">
            Add a person
          </Link>
        </p>
      )}
      <ul className="divide-y divide-line">
        {owners.map((person) => (
          <li key={person.id} className="grid gap-x-6 gap-y-2 py-3 last:pb-0 sm:grid-cols-[2fr_3fr]">
            <p className="font-semibold">
              {person.name}
              <span className="block text-xs font-normal text-muted">
                {person.roles.map((role) => roles[role].label).join(', ')}
              </span>
            </p>
            <Availability person={person} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const weekdays = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

interface Edit {
  settings: RoutingSettings;
  /** What was saved when the changes began. */
  seen: RoutingSettings;
}

/** Unsaved changes are kept for the tab, since adding a rule often means visiting People first. */
const editKey = 'unsaved-routing';

function SettingsForm({ saved, team }: { saved: RoutingSettings; team: Team }) {
  // Until something is changed, the form follows what is saved.
  const [edit, setEdit] = useState<Edit | undefined>(() => JSON.parse(readStored(editKey) || '{}').edit);
  useEffect(() => void writeStored(editKey, JSON.stringify({ edit })), [edit]);
  const [error, setError] = useState('');
  const { busy, change } = useAction(setError);
  const settings = edit?.settings ?? saved;
  const { assigns, rules, reminds, hours } = settings;
  const update = (changes: Partial<RoutingSettings>) =>
    setEdit({ settings: { ...settings, ...changes }, seen: edit?.seen ?? saved });
  const updateHours = (changes: Partial<typeof hours>) => update({ hours: { ...hours, ...changes } });
  function discard() {
    setEdit(undefined);
    setError('');
  }

  async function save(event: FormEvent) {
    event.preventDefault();
    if (!edit) return;
    let isSaved = false;
    await change(async () => {
      if (hours.days.length === 0) throw new Error('Choose at least one working day.');
      await api.routing.save.call({ ...settings, seen: edit.seen });
      isSaved = true;
      return 'Routing saved';
    });
    if (isSaved) discard();
  }

  return (
    <form onSubmit={save}>
      <fieldset disabled={busy} className="grid min-w-0 gap-4 **:scroll-mb-28">
        <Panel title="Owners">
          <Tick label="Give each new lead an owner" checked={assigns} onChange={(on) => update({ assigns: on })} />
          <p className="mt-1 text-sm text-muted">
            It goes to whoever owns that person’s or company’s last lead, else by the first rule that fits, else in
            turn. Turn this off if your CRM does the routing.
          </p>
          {assigns && <Rules rules={rules} team={team} onChange={(rules) => update({ rules })} />}
        </Panel>
        <Panel title="Reminders">
          <Tick
            label="Follow up leads that have no answer"
            checked={reminds}
            onChange={(on) => update({ reminds: on })}
          />
          <p className="mt-1 text-sm text-muted">
            The owner is reminded after one working hour. The admins and the chat are told at 20 hours, on any day.
          </p>
          <fieldset className="mt-4">
            <legend className="field-label">Working hours, in {zoneName()}</legend>
            <div className="grid grid-cols-2 gap-x-5 gap-y-2 sm:grid-cols-4">
              {[1, 2, 3, 4, 5, 6, 0].map((day) => (
                <Tick
                  key={day}
                  label={weekdays[day] ?? ''}
                  checked={hours.days.includes(day)}
                  onChange={(on) =>
                    updateHours({ days: on ? [...hours.days, day] : hours.days.filter((each) => each !== day) })
                  }
                />
              ))}
            </div>
            <div className="mt-3 grid max-w-sm grid-cols-2 gap-3">
              <Field
                label="From"
                type="time"
                required
                value={hours.from}
                onChange={({ target }) => updateHours({ from: target.value })}
              />
              <Field
                label="To"
                type="time"
                required
                value={hours.to}
                onChange={({ target }) => updateHours({ to: target.value })}
              />
            </div>
          </fieldset>
        </Panel>
      </fieldset>
      {edit && (
        <div className="card sticky bottom-3 mt-4 flex flex-wrap items-center gap-3 px-4 py-3 shadow-xl">
          <button type="submit" aria-disabled={busy} className="button button-small min-h-10">
            Save
          </button>
          <button type="button" onClick={discard} className="link py-1 text-sm">
            Discard changes
          </button>
          <p role="alert" className="text-sm text-error">
            {error}
          </p>
        </div>
      )}
    </form>
  );
}

function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label className="flex items-center gap-3">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
        className="size-6 flex-none"
      />
      {label}
    </label>
  );
}
