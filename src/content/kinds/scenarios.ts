import type { z } from 'zod';
import { choice, code, group, line, list, nameFrom, paragraph } from '../fields';
import { yamlFolder } from '../kind';

/** What an action could cost the business. The tour's response mode uses it to decide whether to ask for approval. */
const impact = choice('Impact', {
  routine: 'Narrow, and can be undone',
  disruptive: 'Interrupts work',
  protected: 'Stops production or destroys data',
});
export type Impact = z.output<typeof impact>;

const signal = group('Signal', {
  time: line('Time').regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'must be a time on the 24-hour clock, such as 23:41'),
  lane: nameFrom('lanes', 'Lane'),
  title: line('Title'),
  raw: line('Log line'),
  alone: paragraph('Why one tool would let it pass'),
  technique: group('ATT&CK technique', { id: line('Number'), name: line('Name') }),
});

const standaloneHelp = 'Speak of this one thing alone: the sentence is shown beside any of the others.';

const hold = group(
  'Hold',
  {
    id: code('Name', 'Actions refer to it.'),
    open: line('While a decision waits'),
    stopped: line('Once an action has taken it away'),
    kept: line('Once every such action is rejected'),
  },
  standaloneHelp,
);

const stake = group(
  'Stake',
  {
    id: code('Name', 'Actions refer to it.'),
    safe: line('While you have it'),
    lost: line('Once an action has cost it'),
  },
  standaloneHelp,
);

const action = group('Action', {
  title: line('Title'),
  why: paragraph('Why it is proposed'),
  impact,
  stops: list('Holds that it takes away', code('Hold').meta({ among: 'holds' }), { max: 6 }).optional(),
  costs: list('Stakes that it costs', code('Stake').meta({ among: 'stakes' }), { max: 6 }).optional(),
  aside: line('Side effect', { help: 'Shown whenever it runs, whatever else does.' }).optional(),
}).refine(({ stops, costs }) => stops || costs, 'must take away a hold (stops) or cost a stake (costs)');

const schema = group('Attack in the tour', {
  name: line('Name', { max: 60 }),
  summary: line('Summary'),
  lanes: list('Lanes', line('Lane'), { min: 2, max: 6 }),
  signals: list('Signals, in order', signal, { min: 2, max: 8 }),
  incident: group('Incident', { title: line('Title'), link: paragraph('What joins the signals') }),
  holds: list('What the attacker holds', hold, { max: 6 }),
  stakes: list('What a response could cost you', stake, { min: 0, max: 6 }).default([]),
  actions: list('Proposed actions', action, { max: 6 }),
}).superRefine(({ lanes, signals, holds, stakes, actions }, context) => {
  const addFault = (path: (string | number)[], message: string) => context.addIssue({ code: 'custom', path, message });
  for (const [index, { lane }] of signals.entries())
    if (!lanes.includes(lane)) addFault(['signals', index, 'lane'], `must be one of: ${lanes.join(', ')}`);

  for (const [field, entries, verb, done] of [
    ['holds', holds, 'stops', 'taken away by'],
    ['stakes', stakes, 'costs', 'a cost of'],
  ] as const) {
    const ids = entries.map(({ id }) => id);
    for (const [index, id] of ids.entries()) {
      if (ids.indexOf(id) < index) addFault([field, index, 'id'], 'is used twice. Rename one');
      if (!actions.some((action) => action[verb]?.includes(id)))
        addFault([field, index, 'id'], `is not ${done} any action (${verb}). Add it to one, or remove it`);
    }
    for (const [index, action] of actions.entries())
      for (const id of action[verb] ?? [])
        if (!ids.includes(id))
          addFault(['actions', index, verb], `"${id}" is not among the ${field}: ${ids.join(', ')}`);
  }
});

export type Scenario = z.output<typeof schema>;

export const scenarios = {
  ...yamlFolder('Attacks in the tour', 'scenarios', schema),
  help: 'An attack that the tour plays',
  one: 'tour scenario',
};
