import type { z } from 'zod';
import { choice, code, date, flag, group, line, link, list, number, paragraph } from '../fields';
import { yamlFile } from '../kind';

const option = { id: code('Name', 'Duties refer to it.'), label: line('What the visitor reads') };

const incident = group('Kind of incident', {
  label: line('What the visitor reads'),
  unlisted: flag('Not on CERT-In’s list'),
  ticks: code('Circumstance that it ticks', 'The visitor can untick it.').optional(),
});

const start = choice('Counted from', {
  occurred: 'When it occurred',
  detected: 'When it was detected',
  noticed: 'When it was noticed',
  'detected-or-noticed': 'The earlier of detection and noticing',
  'provider-detected': 'When the IT provider detected it',
});

const duty = group('Duty', {
  recipient: line('Whom to tell'),
  what: paragraph('What to send, and how'),
  who: line('Who has the duty, in words'),
  organisations: list('Only for these organisations', code('Organisation')).optional(),
  except: list('Never for these organisations', code('Organisation')).optional(),
  incidents: choice('Only for incidents that are', {
    listed: 'On CERT-In’s list',
    unlisted: 'Not on CERT-In’s list',
  }).optional(),
  circumstance: code('Only in this circumstance').optional(),
  onlyIf: line('Condition that the visitor must judge', { help: 'Shown beside the deadline.' }).optional(),
  hours: number('Hours allowed', { min: 1, max: 8784 }).int('must be a whole number').optional(),
  withoutDelay: flag('Due without delay', 'In place of a number of hours.'),
  from: start.optional(),
  inForce: date('In force from', 'Visitors see the month. Give its first day if the day is not known.').optional(),
  source: line('Source'),
  href: link('Official address of the source').optional(),
  grade: choice('Grade', {
    primary: 'Primary: its own words were read',
    secondary: 'Secondary: someone’s account of it',
    unconfirmed: 'Unconfirmed: no deadline is worked out',
  }),
  note: paragraph('Note').optional(),
  drafted: flag('Offer the draft report to CERT-In'),
}).refine(
  ({ hours, withoutDelay, grade }) => (hours ? !withoutDelay : withoutDelay || grade === 'unconfirmed'),
  'needs either “Hours allowed” (hours) or “Due without delay” (withoutDelay), and not both. Only an unconfirmed duty may have neither',
);

const schema = group('Incident-reporting duties', {
  reviewed: date('Last reviewed', 'The launch check objects six months later.'),
  basis: paragraph('How the duties were compiled'),
  organisations: list('Kinds of organisation', group('Organisation', option), { max: 30 }),
  incidents: list('Kinds of incident', incident, { max: 40 }),
  circumstances: list('Circumstances', group('Circumstance', option), { min: 0, max: 10 }),
  duties: list('Duties', duty),
}).superRefine(({ organisations, incidents, circumstances, duties }, context) => {
  const addFault = (path: (string | number)[], message: string) => context.addIssue({ code: 'custom', path, message });
  const expectAmong = (options: { id: string }[], id: string | undefined, ...path: (string | number)[]) => {
    const ids = options.map((each) => each.id);
    if (id && !ids.includes(id)) addFault(path, `"${id}" must be one of: ${ids.join(', ')}`);
  };

  for (const [field, options] of Object.entries({ organisations, circumstances }))
    for (const [index, { id }] of options.entries())
      if (options.findIndex((each) => each.id === id) < index)
        addFault([field, index, 'id'], 'is used twice. Rename one');
  for (const [index, { ticks }] of incidents.entries()) expectAmong(circumstances, ticks, 'incidents', index, 'ticks');
  for (const [index, each] of duties.entries()) {
    expectAmong(circumstances, each.circumstance, 'duties', index, 'circumstance');
    for (const field of ['organisations', 'except'] as const)
      for (const id of each[field] ?? []) expectAmong(organisations, id, 'duties', index, field);
  }
});

export type Duties = z.output<typeof schema>;
export type Duty = z.output<typeof duty>;

export const duties = {
  ...yamlFile('Incident-reporting duties', 'duties.yaml', schema),
  help: 'The rules behind the incident-reporting deadline tool',
};
