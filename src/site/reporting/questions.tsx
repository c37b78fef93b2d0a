import { useRef } from 'react';
import type { Duties } from '../../content/kinds/duties';
import type { ReportingWords } from '../../content/words/reporting';
import { fill } from '../../lib/placeholders';
import { useHydrated } from '../ui/use-hydrated';
import { type Answers, checkboxName, timeWarning, zoneIn } from './answers';
import type { Incident, Moment } from './schedule';
import { toInputValue, type Zone } from './times';

interface QuestionsProps {
  document: Duties;
  answers: Answers;
  incident: Incident;
  shownMoments: Moment[];
  now: number;
  words: ReportingWords;
  onChange(change: Answers): void;
}

/** There is no form element, so no key or button can send the answers anywhere. */
export function Questions({ document, answers, incident, shownMoments, now, words, onChange }: QuestionsProps) {
  const deviceZone = useHydrated() && Intl.DateTimeFormat().resolvedOptions().timeZone;
  const pressedNow = useRef(new Map<Moment, number>()).current;

  function setToNow(name: Moment) {
    const time = Date.now();
    pressedNow.set(name, time);
    onChange({ [name]: toInputValue(time, zoneIn(answers)) });
  }

  /** A typed time keeps its digits in the new zone, but one set by the Now button stays the same instant. */
  function changeZone(zone: Zone) {
    const untouched = [...pressedNow].filter(([name, time]) => answers[name] === toInputValue(time, zoneIn(answers)));
    onChange({ zone, ...Object.fromEntries(untouched.map(([name, time]) => [name, toInputValue(time, zone)])) });
  }

  const control = (name: string) => ({
    id: name,
    name,
    value: answers[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
    autoComplete: 'off',
    className: 'control',
  });
  const boxes = (list: 'organisations' | 'circumstances') =>
    document[list].map(({ id, label }) => (
      <label key={id} className="flex cursor-pointer break-inside-avoid gap-2.5 py-1.5 text-sm">
        <input
          type="checkbox"
          name={checkboxName(list, id)}
          checked={Boolean(answers[checkboxName(list, id)])}
          onChange={({ target }) => onChange({ [target.name]: target.checked ? 'on' : '' })}
          autoComplete="off"
          className="mt-0.5 size-4.5 flex-none"
        />
        {label}
      </label>
    ));

  return (
    <>
      <div className="card col-span-full p-5 sm:p-7">
        <h2 className="text-h4">{words.inputs}</h2>
        <p className="mt-1 text-sm text-muted">{words.private}</p>
        <fieldset className="mt-5">
          <legend className="field-label">{words.organisations}</legend>
          <p className="mb-2 text-xs text-muted">{words.organisationsHint}</p>
          <div className="gap-x-8 sm:columns-2 lg:columns-3">{boxes('organisations')}</div>
        </fieldset>
      </div>
      <div className="card grid gap-5 p-5 sm:p-7">
        <div>
          <label htmlFor="incident" className="field-label">
            {words.incident}
          </label>
          <select {...control('incident')}>
            <option value="">{words.noIncident}</option>
            {document.incidents.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
          <div className="mt-2">{boxes('circumstances')}</div>
        </div>
        <div>
          <label htmlFor="zone" className="field-label">
            {words.zone}
          </label>
          <select
            {...control('zone')}
            value={zoneIn(answers)}
            onChange={({ target }) => changeZone(target.value as Zone)}
          >
            <option value="ist">{words.zones.ist}</option>
            <option value="utc">{words.zones.utc}</option>
            {deviceZone && <option value="device">{fill(words.zones.device, { zone: deviceZone })}</option>}
          </select>
        </div>
        {shownMoments.map((name) => {
          const warning = timeWarning(name, answers, incident, now);
          return (
            <div key={name}>
              <label id={`${name}-label`} htmlFor={name} className="field-label">
                {words.times[name].label}
              </label>
              <div className="flex flex-wrap gap-2">
                <input
                  {...control(name)}
                  type="datetime-local"
                  className="control min-w-56 flex-1"
                  min="2000-01-01T00:00"
                  max="2099-12-31T23:59"
                  aria-invalid={warning === 'year' || warning === 'beforeOccurred'}
                  aria-describedby={`${name}-note`}
                />
                <button
                  type="button"
                  aria-describedby={`${name}-label`}
                  onClick={() => setToNow(name)}
                  className="button button-outline min-h-10 flex-none px-3 text-sm"
                >
                  {words.now}
                </button>
              </div>
              <p id={`${name}-note`} aria-live="polite" className={warning ? 'field-error' : 'mt-1 text-xs text-muted'}>
                {warning ? words.doubts[warning] : words.times[name].hint}
              </p>
            </div>
          );
        })}
      </div>
    </>
  );
}
