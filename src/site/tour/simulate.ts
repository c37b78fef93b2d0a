import type { Impact, Scenario } from '../../content/kinds/scenarios';
import type { TourWords } from '../../content/words/tour';
import { fill } from '../../lib/placeholders';
import { withCount } from '../ui/with-count';

export type Mode = keyof TourWords['modes'];

/** The impact levels that each mode runs without approval. All other actions are held for a person. */
const automaticImpacts: Record<Mode, Impact[]> = {
  autonomous: ['routine', 'disruptive'],
  supervised: [],
  hybrid: ['routine'],
};

/** `action` is an index into the scenario's actions. */
export interface Decision {
  action: number;
  answer: 'approved' | 'rejected';
}

export interface Rules {
  words: TourWords;
  /** How long the simulated on-call person takes to make each decision. */
  minutesPerDecision: number;
}

export type Ruling = Scenario['actions'][number] & {
  state: keyof TourWords['states'];
  policy: string;
  /** A description of the action's result. It is empty while the action is held. */
  consequence: string;
};

/** What became of a hold (something that the attacker controls) or a stake (something that the business could lose). */
export interface Fact {
  id: string;
  fate: keyof TourWords['fates'];
  text: string;
}

export interface Simulation {
  rulings: Ruling[];
  facts: Fact[];
  /** The side effects of the actions that ran. */
  sideEffects: string[];
  ending: keyof TourWords['endings'];
  /** Minutes from the last signal until the attacker controlled nothing. Undefined if the attack was not contained. */
  minutesToContain?: number;
  audit: { time: string; by: string; text: string }[];
}

/** An action with the time when it was allowed or decided, in minutes after the last signal. */
type TimedAction = Omit<Ruling, 'consequence'> & { minute: number };

const hasRun = ({ state }: TimedAction) => state === 'allowed' || state === 'approved';

function addMinutes(time: string, minutesLater: number): string {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return new Date((hours * 60 + minutes + minutesLater) * 60_000).toISOString().slice(11, 16);
}

function resolveActions({ actions }: Scenario, mode: Mode, decisions: Decision[], rules: Rules): TimedAction[] {
  const { policies } = rules.words;
  const manualDecisions = decisions.filter(
    ({ action }) => actions[action] && !automaticImpacts[mode].includes(actions[action].impact),
  );
  return actions.map((action, index) => {
    const { impact } = action;
    if (impact !== 'protected' && automaticImpacts[mode].includes(impact))
      return { ...action, state: 'allowed', policy: policies[impact].allowed, minute: 1 };
    const order = manualDecisions.findIndex((decision) => decision.action === index);
    const minute = 1 + (order + 1) * rules.minutesPerDecision;
    return { ...action, state: manualDecisions[order]?.answer ?? 'held', policy: policies[impact].held, minute };
  });
}

/** Works out the fate of each hold and stake. `by` is the first action that changed it. */
function factsOf({ holds, stakes }: Scenario, inOrder: TimedAction[]): (Fact & { by?: TimedAction })[] {
  const ran = inOrder.filter(hasRun);
  return [
    ...holds.map((hold) => {
      const by = ran.find(({ stops }) => stops?.includes(hold.id));
      const couldStop = inOrder.some(({ state, stops }) => state === 'held' && stops?.includes(hold.id));
      const untouched = couldStop ? 'open' : 'kept';
      const fate = by ? 'stopped' : untouched;
      return { id: hold.id, fate, text: hold[fate], by } as const;
    }),
    ...stakes.map((stake) => {
      const by = ran.find(({ costs }) => costs?.includes(stake.id));
      const fate = by ? 'lost' : 'safe';
      return { id: stake.id, fate, text: stake[fate], by } as const;
    }),
  ];
}

/** Describes only what an action changed or, if it was rejected, what it left unchanged. */
function consequenceOf(action: TimedAction, facts: ReturnType<typeof factsOf>, { covered }: TourWords): string {
  if (action.state === 'held') return '';
  const touched = ({ id, fate }: Fact) => (fate === 'safe' ? action.costs : action.stops)?.includes(id);
  const relevant = facts.filter((fact) => (hasRun(action) ? fact.by === action : !fact.by && touched(fact)));
  // The other action is named, because it may stop the attacker and still undo what this one was meant to keep.
  const others = new Set(facts.flatMap((fact) => (touched(fact) && fact.by?.title) || []));
  const instead = [...others].map((title) => fill(covered, { action: title }));
  const sentences = relevant.length ? relevant.map(({ text }) => text) : instead;
  return [...sentences, ...(hasRun(action) && action.aside ? [action.aside] : [])].join(' ');
}

function endingOf(facts: Fact[]): Simulation['ending'] {
  const fates = facts.map(({ fate }) => fate);
  if (fates.includes('kept')) return 'breached';
  if (fates.includes('open')) return 'waiting';
  return fates.includes('lost') ? 'costly' : 'contained';
}

function auditOf(
  { signals, incident }: Scenario,
  timedActions: TimedAction[],
  inOrder: TimedAction[],
  words: TourWords,
) {
  const { actors, states } = words;
  const entry = (minute: number, by: string, text: string) => ({
    time: addMinutes(signals.at(-1)?.time ?? '', minute),
    by,
    text,
  });
  return [
    entry(0, actors.detector, fill(words.opened, { incident: incident.title })),
    entry(1, actors.agent, withCount(words.proposed, timedActions.length)),
    ...timedActions.map(({ state, title, policy }) =>
      entry(1, actors.governor, `${states[state === 'allowed' ? 'allowed' : 'held'].label}: ${title}. ${policy}`),
    ),
    ...inOrder
      .filter(({ state }) => state === 'approved' || state === 'rejected')
      .map(({ minute, state, title }) => entry(minute, actors.you, `${states[state].label}: ${title}.`)),
  ];
}

/** What happens to one attack in one mode, given the visitor's decisions in the order that they made them. */
export function simulate(scenario: Scenario, mode: Mode, decisions: Decision[], rules: Rules): Simulation {
  const timedActions = resolveActions(scenario, mode, decisions, rules);
  const inOrder = [...timedActions].sort((a, b) => a.minute - b.minute);
  const facts = factsOf(scenario, inOrder);
  const ending = endingOf(facts);
  const stoppedAt = facts.map(({ fate, by }) => (fate === 'stopped' && by ? by.minute : 0));
  return {
    rulings: timedActions.map((action) => ({ ...action, consequence: consequenceOf(action, facts, rules.words) })),
    facts: facts.map(({ id, fate, text }) => ({ id, fate, text })),
    sideEffects: inOrder.filter(hasRun).flatMap(({ aside }) => aside ?? []),
    ending,
    minutesToContain: ending === 'contained' || ending === 'costly' ? Math.max(...stoppedAt) : undefined,
    audit: auditOf(scenario, timedActions, inOrder, rules.words),
  };
}
