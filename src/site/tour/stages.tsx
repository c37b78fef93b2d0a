import type { Scenario } from '../../content/kinds/scenarios';
import { fill } from '../../lib/placeholders';
import { Chip } from '../ui/chip';
import { withCount } from '../ui/with-count';
import { PositionButton } from './position-button';
import type { Decision, Rules, Ruling, Simulation } from './simulate';

type WithWords = Pick<Rules, 'words'>;

export function SignalDetail({ raw, alone, words }: Scenario['signals'][number] & WithWords) {
  return (
    <>
      <p className="mt-3 rounded-control border border-line bg-surface px-3.5 py-2.5 font-mono text-xs wrap-anywhere">
        {raw}
      </p>
      <p className="mt-3 text-base text-muted">
        <b className="block text-sm text-fg">{words.alone}</b> {alone}
      </p>
    </>
  );
}

export function IncidentDetail({ incident, signals, words }: Scenario & WithWords) {
  return (
    <>
      <p className="mt-3 text-base text-muted">{incident.link}</p>
      <ol aria-label={words.techniques} className="mt-4 text-sm">
        {signals.map(({ technique, title }, order) => (
          <li key={title} className="flex gap-3 border-t border-line py-2">
            <b className="text-threat">{order + 1}</b> <span className="grow">{technique.name}</span>{' '}
            <span className="font-mono text-muted">{technique.id}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

interface RulingsProps extends WithWords {
  rulings: Ruling[];
  anchor: string;
  /** Returns the query parameters for the position after a decision. */
  after(decision: Decision): Record<string, string>;
}

export function Rulings({ rulings, anchor, after, words }: RulingsProps) {
  const answers = [
    ['approved', words.approve],
    ['rejected', words.reject],
  ] as const;
  return (
    <ol className="mt-4 grid gap-3 lg:grid-cols-3">
      {rulings.map(({ title, why, state, policy, consequence }, index) => (
        <li
          key={title}
          className="row-span-4 grid grid-rows-subgrid gap-2 rounded-control border border-line bg-surface p-4 text-sm"
        >
          <p className="flex flex-col-reverse items-start justify-end gap-2">
            <b className="text-base leading-snug">{title}</b> <Chip {...words.states[state]} />
          </p>
          <p className="text-muted">{why}</p>
          <p className="border-l-2 border-accent pl-3 text-xs text-muted">{policy}</p>
          <div className="mt-1">
            {state !== 'allowed' && (
              <div className="mb-2 flex gap-2">
                {answers.map(([answer, label]) => (
                  <PositionButton
                    key={answer}
                    replace
                    anchor={anchor}
                    aria-label={`${label}: ${title}`}
                    aria-pressed={state === answer}
                    to={after({ action: index, answer })}
                    className={`button min-h-10 grow px-3 ${state === answer ? '' : 'button-outline'}`}
                  >
                    {label}
                  </PositionButton>
                ))}
              </div>
            )}
            <p aria-live="polite" className="font-medium">
              {consequence}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Outcome({
  rulings,
  facts,
  sideEffects,
  minutesToContain,
  audit,
  words,
  minutesPerDecision,
}: Simulation & Rules) {
  const hasDecisions = rulings.some(({ state }) => state === 'approved' || state === 'rejected');
  const undecided = rulings.filter(({ state }) => state === 'held');
  const notes = [...sideEffects, ...undecided.map(({ title }) => fill(words.undecided, { action: title }))];
  return (
    <div className="mt-3 grid gap-x-12 gap-y-6 lg:grid-cols-[1fr_1.5fr]">
      <div className="text-base">
        {minutesToContain && (
          <p className="mb-3 text-muted">
            {withCount(words.containedAfter, minutesToContain)}
            {hasDecisions && ` ${withCount(words.perDecision, minutesPerDecision)}`}
          </p>
        )}
        <ul>
          {facts.map(({ fate, text }) => (
            <li key={text} className="border-t border-line py-3">
              <Chip {...words.fates[fate]} /> <span className="mt-1 block">{text}</span>
            </li>
          ))}
          {notes.map((note) => (
            <li key={note} className="border-t border-line py-3 text-sm text-muted">
              {note}
            </li>
          ))}
        </ul>
      </div>
      <div>
        <h3 className="text-base">{words.audit}</h3>
        <ol aria-label={words.audit} className="mt-2 rounded-control border border-line bg-surface px-4 py-2 text-sm">
          {audit.map(({ time, by, text }) => (
            <li key={text} className="grid grid-cols-[3rem_1fr] gap-x-2 py-1.5 sm:grid-cols-[3rem_4rem_1fr]">
              <span className="text-muted tabular-nums">{time}</span> <b className="text-accent">{by}</b>{' '}
              <span className="max-sm:col-span-full">{text}</span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
