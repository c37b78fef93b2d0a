import { slugOfName } from '../../../src/content/kinds/vendor';
import { each, type Load, type Old } from '../old-modules';

const idOf = ({ name }: Old, index: number) => slugOfName(name) ?? `attack-${index + 1}`;

export function tour(load: Load) {
  const { meta, hero, startingMode, minutesPerDecision, demo } = load('tour');
  const scenarios = each(load('scenarios').scenarios, idOf);
  const ask = { title: demo.title, text: demo.text, label: demo.label, form: 'tour-demo' };
  const blocks = [
    { type: 'hero', ...hero, pattern: 'replay' },
    { type: 'tour', scenarios, startingMode, minutesPerDecision, demo: ask },
  ];
  return { path: load('paths').paths.tour, name: 'Product Tour', ...meta, blocks };
}

export function roi(load: Load) {
  const { meta, hero, assumptions, examples, demo, limits } = load('roi');
  const { claimedReduction, ...stated } = assumptions;
  const blocks = [
    { type: 'hero', ...hero, pattern: 'working' },
    { type: 'calculator', assumptions: { ...stated, claim: 'alerts' }, examples, demo: { form: 'roi-demo', ...demo } },
    { type: 'points', ...limits.intro, points: limits.points, layout: 'columns' },
  ];
  return { path: load('paths').paths.roi, name: 'ROI Calculator', ...meta, blocks };
}

/** Version 1 had no holds or stakes, so each needed action is given a hold, and each other action a stake. */
function scenario({ name, summary, signals, incident, actions }: Old, lanes: string[]) {
  const named = each(actions, (action, index) => ({
    ...action,
    id: `${action.needed ? 'hold' : 'stake'}-${index + 1}`,
  }));
  return {
    name,
    summary,
    lanes,
    signals,
    incident,
    holds: named
      .filter(({ needed }) => needed)
      .map(({ id, why, ifRun, ifRejected }) => ({ id, open: why, stopped: ifRun, kept: ifRejected })),
    stakes: named
      .filter(({ needed }) => !needed)
      .map(({ id, ifRun, ifRejected }) => ({ id, safe: ifRejected, lost: ifRun })),
    actions: named.map(({ id, title, why, impact, needed }) => ({
      title,
      why,
      impact,
      [needed ? 'stops' : 'costs']: [id],
    })),
  };
}

/** One document for each attack, by its path. */
export function scenarios(load: Load): Record<string, object> {
  const { scenarios, lanes } = load('scenarios');
  return Object.fromEntries(
    each(scenarios, (old, index) => [`scenarios/${idOf(old, index)}.yaml`, scenario(old, lanes)]),
  );
}

/** The parts of `words/en.yaml` that these modules held as plain text. */
export function interactiveWords(load: Load) {
  const { modes, policies, endings, labels } = load('tour');
  const { containedAfter, undecided, you, ...tourLabels } = labels;
  const { freed, noScripts, reductionHint, ...calculator } = load('roi').labels;
  const namesAndSummaries = Object.entries<Old>(modes).map(([mode, { name, summary }]) => [mode, { name, summary }]);
  return {
    tour: { modes: Object.fromEntries(namesAndSummaries), policies, endings, ...tourLabels },
    calculator,
    legal: load('legal').legalLabels,
  };
}
