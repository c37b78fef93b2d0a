import type { Scenario } from '../../content/kinds/scenarios';
import { DemoRequest, type DemoRequestProps } from './demo-request';
import { Player } from './player';
import { modes, type Position, positionIn, queryFor } from './position';
import { PositionButton } from './position-button';
import type { Rules } from './simulate';
import { useQueryString } from './use-query-string';

const tourAnchor = 'tour';

interface PickerProps {
  legend: string;
  options: { name: string; summary: string; chosen: boolean; to: Record<string, string> }[];
  replace?: boolean;
}

/** Uses buttons because, before hydration, a radio button would look selected without changing the tour. */
function Picker({ legend, options, replace }: PickerProps) {
  return (
    <fieldset>
      <legend className="field-label">{legend}</legend>
      <div className="grid gap-2 md:max-xl:grid-cols-3">
        {options.map(({ name, summary, chosen, to }) => (
          <PositionButton
            key={name}
            {...{ to, replace }}
            anchor={tourAnchor}
            aria-pressed={chosen}
            className={`flex cursor-pointer gap-2.5 rounded-control border px-3.5 py-2.5 text-left text-sm hover:border-accent ${chosen ? 'border-accent bg-accent/5' : 'border-line bg-panel'}`}
          >
            <span
              className={`mt-0.5 size-4.5 flex-none rounded-full ${chosen ? 'border-5 border-accent' : 'border border-muted'}`}
            />
            <span>
              <b className="block">{name}</b> <span className="mt-0.5 block text-xs text-muted">{summary}</span>
            </span>
          </PositionButton>
        ))}
      </div>
    </fieldset>
  );
}

interface ReplayProps extends Rules {
  scenarios: (Scenario & { id: string })[];
  request: DemoRequestProps;
}

export function Replay({ scenarios, request, ...rules }: ReplayProps) {
  const { words } = rules;
  const search = useQueryString(request.search);
  const ids = scenarios.map(({ id }) => id);
  const position = positionIn(search, ids, request.startingMode);
  const scenario = scenarios[ids.indexOf(position.attack)];
  const to = (change: Partial<Position>) => queryFor({ ...position, ...change }, search);

  const attackOptions = scenarios.map(({ id, name, summary }) => {
    const chosen = id === position.attack;
    return { name, summary, chosen, to: to(chosen ? {} : { attack: id, step: 0, decisions: [] }) };
  });
  // Changing the mode keeps the step, to show the difference.
  const modeOptions = modes.map((mode) => ({ ...words.modes[mode], chosen: mode === position.mode, to: to({ mode }) }));
  return (
    <div id={tourAnchor} className="grid items-start gap-6 xl:grid-cols-[18rem_1fr]">
      <div className="grid gap-4">
        <Picker legend={words.attack} options={attackOptions} />
        <Picker legend={words.mode} options={modeOptions} replace />
      </div>
      {scenario && (
        <Player key={scenario.id} {...{ scenario, position, rules, to }}>
          <DemoRequest {...request} />
        </Player>
      )}
    </div>
  );
}
