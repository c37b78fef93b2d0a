import type { Decision, Mode } from './simulate';

/** Where a visitor is in the tour. All of it is stored in the URL. */
export interface Position {
  attack: string;
  mode: Mode;
  /** Zero-based. There is one step for each signal, then one for each later stage. */
  step: number;
  /** In the order that they were made. */
  decisions: Decision[];
}

export const positionKeys = ['attack', 'mode', 'step', 'answers'];
export const modes: Mode[] = ['autonomous', 'supervised', 'hybrid'];

/** Adds a decision. Any earlier decision on the same action is dropped, so a changed answer counts as the latest. */
export const decide = (decisions: Decision[], decision: Decision) => [
  ...decisions.filter(({ action }) => action !== decision.action),
  decision,
];

/** Parses a position from a query string. Missing or invalid values default to the start of the tour. */
export function positionIn(search: string, attacks: string[], startingMode: Mode): Position {
  const query = new URLSearchParams(search.toLowerCase());
  const [first = ''] = attacks;
  const attack = query.get('attack') ?? first;
  const mode = modes.find((mode) => mode === query.get('mode')) ?? startingMode;
  // If the attack no longer exists, its step and answers do not apply to the default attack.
  if (!attacks.includes(attack)) return { attack: first, mode, step: 0, decisions: [] };
  const decisions = [...(query.get('answers') ?? '').matchAll(/([1-9])([ar])/g)]
    .map(
      ([, number, letter]): Decision => ({
        action: Number(number) - 1,
        answer: letter === 'a' ? 'approved' : 'rejected',
      }),
    )
    .reduce(decide, []);
  return { attack, mode, step: Math.max(0, Number.parseInt(query.get('step') ?? '', 10) - 1 || 0), decisions };
}

/** Serialises a position to query parameters, keeping any others in `search`, such as a campaign. */
export function queryFor({ attack, mode, step, decisions }: Position, search: string): Record<string, string> {
  const others = [...new URLSearchParams(search)].filter(([name]) => !positionKeys.includes(name));
  const answers = decisions.map(({ action, answer }) => `${action + 1}${answer[0]}`).join('-');
  return { ...Object.fromEntries(others), attack, mode, step: `${step + 1}`, ...(answers && { answers }) };
}
