import { type ReactNode, useEffect, useRef } from 'react';
import type { Scenario } from '../../content/kinds/scenarios';
import { fill } from '../../lib/placeholders';
import { Figure } from '../ui/figure';
import { Lanes } from './lanes';
import { decide, type Position } from './position';
import { PositionButton } from './position-button';
import { type Rules, simulate } from './simulate';
import { IncidentDetail, Outcome, Rulings, SignalDetail } from './stages';

const anchor = 'player';
const stage = { signals: 0, incident: 1, response: 2, outcome: 3 };

interface PlayerProps {
  scenario: Scenario;
  position: Position;
  rules: Rules;
  /** Returns the query parameters for the current position with a change applied. */
  to(change: Partial<Position>): Record<string, string>;
  /** The button that follows the outcome. */
  children: ReactNode;
}

export function Player({ scenario, position, rules, to, children }: PlayerProps) {
  const { words } = rules;
  const { signals, incident } = scenario;
  const steps = signals.length + 3;
  const step = Math.min(position.step, steps - 1);
  const simulation = simulate(scenario, position.mode, position.decisions, rules);
  const signal = signals[step];
  const current = Math.max(0, step - signals.length + 1);
  const ending = words.endings[simulation.ending];

  // A new stage replaces the whole panel, so focus moves to its heading.
  const heading = useRef<HTMLHeadingElement>(null);
  const shownStage = useRef(current);
  useEffect(() => {
    if (shownStage.current !== current) heading.current?.focus();
    shownStage.current = current;
  }, [current]);

  return (
    <Figure
      id={anchor}
      title={scenario.name}
      detail={fill(words.step, { step: step + 1, steps })}
      status={current >= stage.response ? ending : undefined}
      caption={words.caption}
      className="tone-night"
    >
      <ol className="flex gap-1.5 px-4 pt-4 text-xs sm:px-6 sm:text-sm">
        {words.stages.map((name, index) => (
          <li
            key={name}
            aria-current={index === current ? 'step' : undefined}
            className={`flex-1 border-t-3 pt-1.5 ${index <= current ? 'border-accent' : 'border-line'} ${index === current ? 'font-semibold' : 'text-muted'}`}
          >
            {name}
          </li>
        ))}
      </ol>
      <div className={`grid items-center lg:min-h-100 ${current < stage.response ? 'lg:grid-cols-2' : ''}`}>
        {current < stage.response && <Lanes scenario={scenario} arrived={step + 1} joined={!signal} />}
        <div aria-live={signal && 'polite'} className="min-h-64 p-4 sm:p-6 lg:min-h-0">
          {signal && <p className="eyebrow mb-1">{`${signal.time} · ${signal.lane}`}</p>}
          <h2 ref={heading} tabIndex={-1} className="scroll-mt-24 text-h3">
            {[signal?.title, incident.title, words.response, ending.title][current]}
          </h2>
          {signal && <SignalDetail {...signal} words={words} />}
          {current === stage.incident && <IncidentDetail {...scenario} words={words} />}
          {current === stage.response && (
            <Rulings
              rulings={simulation.rulings}
              {...{ words, anchor }}
              after={(decision) => to({ decisions: decide(position.decisions, decision) })}
            />
          )}
          {current === stage.outcome && <Outcome {...simulation} {...rules} />}
        </div>
      </div>
      <div className="flex flex-wrap justify-end gap-3 px-4 pb-4 sm:px-6 sm:pb-5">
        <PositionButton
          to={to({ step: Math.max(0, step - 1) })}
          anchor={anchor}
          aria-disabled={step === 0}
          replace={step === 0}
          className="button button-outline aria-disabled:opacity-45 max-sm:grow sm:mr-auto"
        >
          {words.back}
        </PositionButton>
        {current === stage.outcome ? (
          <>
            <PositionButton
              to={to({ step: 0, decisions: [] })}
              anchor={anchor}
              className="button button-outline max-sm:grow"
            >
              {words.again}
            </PositionButton>
            <span className="grid max-sm:grow">{children}</span>
          </>
        ) : (
          <PositionButton to={to({ step: step + 1 })} anchor={anchor} className="button max-sm:grow sm:min-w-48">
            {words.next[Math.max(0, step - signals.length + 2)]}
          </PositionButton>
        )}
      </div>
    </Figure>
  );
}
