import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { documentAt, shippedWords } from '../../../test/support/shipped-content';
import { scenarios } from '../../content/kinds/scenarios';
import { modes, positionIn, queryFor } from './position';
import { simulate } from './simulate';

const rules = { words: shippedWords.tour, minutesPerDecision: 6 };
const theft = documentAt('e2e/fixtures/scenarios/theft.yaml');
const play = (mode, answers) =>
  simulate(theft, mode, positionIn(`answers=${answers}`, ['theft'], mode).decisions, rules);

test.each([
  ['autonomous', '', 'allowed allowed held', 'contained', 1],
  ['autonomous', '1r-3a', 'allowed allowed approved', 'costly', 1],
  ['hybrid', '', 'allowed held held', 'waiting', undefined],
  ['hybrid', '2a-3r', 'allowed approved rejected', 'contained', 7],
  ['hybrid', '3r-2a', 'allowed approved rejected', 'contained', 13],
  ['hybrid', '2r', 'allowed rejected held', 'waiting', undefined],
  ['hybrid', '2r-3a', 'allowed rejected approved', 'costly', 13],
  ['hybrid', '2r-3r', 'allowed rejected rejected', 'breached', undefined],
  ['hybrid', '9a-2r-2a', 'allowed approved held', 'contained', 7],
  ['supervised', '1a-2a', 'approved approved held', 'contained', 13],
  ['supervised', '1r', 'rejected held held', 'breached', undefined],
])('%s with the answers "%s"', (mode, answers, states, ending, minutes) => {
  const simulation = play(mode, answers);
  expect(simulation.rulings.map(({ state }) => state).join(' ')).toBe(states);
  expect([simulation.ending, simulation.minutesToContain]).toEqual([ending, minutes]);
});

test('a consequence describes only what its action changed', () => {
  const consequences = (answers) => play('hybrid', answers).rulings.map(({ consequence }) => consequence);
  expect(consequences('2r-3a')).toEqual([
    'The line is cut.',
    rules.words.covered.replace('{action}', 'Wipe'),
    'The copy stays here. The proof is gone.',
  ]);
  expect(consequences('2a-3a')).toEqual([
    'The line is cut.',
    'The copy stays here. Work pauses.',
    'The proof is gone.',
  ]);
  expect(consequences('2r')).toEqual(['The line is cut.', 'The copy is there.', '']);
});

test('the audit trail has the decisions in the order that they were made, across midnight', () => {
  const { audit, rulings } = play('hybrid', '3r-2a');
  expect(audit.map(({ time }) => time).join(' ')).toBe('23:55 23:56 23:56 23:56 23:56 00:02 00:08');
  expect(audit[3].text).toContain(rulings[1].policy);
  expect(audit.slice(-2).map(({ text }) => text.split(': ')[1])).toEqual(['Wipe.', 'Lock.']);
});

/** Every possible sequence of decisions on any subset of the actions. */
const everyRun = (open: number[]) => [
  [],
  ...open.flatMap((action) =>
    everyRun(open.filter((other) => other !== action)).flatMap((rest) =>
      ['approved', 'rejected'].map((answer) => [{ action, answer }, ...rest]),
    ),
  ),
];

const shipped = readdirSync('content/scenarios').map((file) => documentAt(`content/scenarios/${file}`));

describe.each([theft, ...shipped])('$name', ({ stakes = [], ...rest }) => {
  const scenario = { ...rest, stakes };
  test.each(modes)('never contradicts itself in %s mode', (mode) => {
    for (const decisions of everyRun([...scenario.actions.keys()].slice(0, 4))) {
      const { rulings, facts, ending, minutesToContain, audit } = simulate(scenario, mode, decisions, rules);
      const ran = rulings.filter(({ state }) => state === 'allowed' || state === 'approved');
      const left = scenario.holds.filter(({ id }) => !ran.some(({ stops }) => stops?.includes(id)));
      const allText = [...facts.map(({ text }) => text), ...rulings.map(({ consequence }) => consequence)].join(' ');

      for (const { id, ...sentences } of [...scenario.holds, ...stakes])
        expect(Object.values(sentences).filter((sentence) => allText.includes(sentence))).toHaveLength(1);
      for (const hold of scenario.holds) expect(allText.includes(hold.stopped)).toBe(!left.includes(hold));
      expect(['contained', 'costly'].includes(ending)).toBe(left.length === 0);
      expect(minutesToContain !== undefined).toBe(left.length === 0);
      expect(ending === 'costly').toBe(left.length === 0 && ran.some(({ costs }) => costs));
      expect(ending === 'breached').toBe(left.some(({ kept }) => allText.includes(kept)));
      if (ending === 'waiting') expect(rulings.map(({ state }) => state)).toContain('held');
      for (const { impact, state } of rulings) if (impact === 'protected') expect(state).not.toBe('allowed');

      const manualDecisions = decisions.filter(({ action }) => rulings[action].state !== 'allowed');
      expect(audit.slice(2 + rulings.length).map(({ text }) => text)).toEqual(
        manualDecisions.map(({ action, answer }) => `${rules.words.states[answer].label}: ${rulings[action].title}.`),
      );
      if (!minutesToContain) continue;
      // The containment time ends at the first decision after which the attacker controls nothing.
      const needed = (minutesToContain - 1) / rules.minutesPerDecision;
      const minutesAfter = (count) => simulate(scenario, mode, manualDecisions.slice(0, count), rules).minutesToContain;
      expect(minutesAfter(needed)).toBe(minutesToContain);
      if (needed) expect(minutesAfter(needed - 1)).toBeUndefined();
    }
  });
});

test('a position round-trips through the URL, which keeps its campaign', () => {
  const position = positionIn('?attack=Theft&mode=supervised&step=5&answers=3r-1a', ['flood', 'theft'], 'hybrid');
  expect(queryFor(position, '?utm_source=li&step=1')).toEqual({
    utm_source: 'li',
    attack: 'theft',
    mode: 'supervised',
    step: '5',
    answers: '3r-1a',
  });
});

test.each(['attack=gone&step=4&answers=1a', 'mode=constructor&step=-3', 'step=x&answers=zz'])(
  'the query "%s" starts at the beginning',
  (search) =>
    expect(positionIn(search, ['flood'], 'hybrid')).toEqual({
      attack: 'flood',
      mode: 'hybrid',
      step: 0,
      decisions: [],
    }),
);

test.each([
  [{ lanes: ['Doors', 'Roofs'] }, 'must be one of: Doors, Roofs'],
  [{ actions: theft.actions.slice(1) }, 'is not taken away by any action (stops)'],
  [{ stakes: [] }, '"proof" is not among the stakes'],
  [{ holds: [theft.holds[0], ...theft.holds] }, 'is used twice'],
])('an inconsistent scenario is refused: %#', (change, message) =>
  expect(scenarios.schema.safeParse({ ...theft, ...change }).error.issues[0].message).toContain(message),
);
