import type { Duties } from '../../content/kinds/duties';
import type { ReportingWords } from '../../content/words/reporting';
import { type Incident, type Moment, moments } from './schedule';
import { minute, readTime, type Zone } from './times';

/** The value of each control, by its name. An unticked box has an empty one. */
export type Answers = Record<string, string>;

export const checkboxName = (list: 'organisations' | 'circumstances', id: string) => `${list}.${id}`;

export const zoneIn = (answers: Answers) => (answers.zone ?? 'ist') as Zone;

export const kindIn = (answers: Answers, { incidents }: Duties) =>
  incidents.find(({ label }) => label === answers.incident);

export const tickedIn = (answers: Answers, document: Duties, list: 'organisations' | 'circumstances') =>
  document[list].filter(({ id }) => answers[checkboxName(list, id)]);

/** Applies a change. Some kinds of incident also tick a box: a data breach ticks "personal data". */
export function applyChange(answers: Answers, change: Answers, document: Duties): Answers {
  const ticks = kindIn(change, document)?.ticks;
  return { ...answers, ...(ticks && { [checkboxName('circumstances', ticks)]: 'on' }), ...change };
}

export function incidentIn(answers: Answers, document: Duties): Incident {
  return {
    organisations: tickedIn(answers, document, 'organisations').map(({ id }) => id),
    circumstances: tickedIn(answers, document, 'circumstances').map(({ id }) => id),
    listed: !kindIn(answers, document)?.unlisted,
    times: Object.fromEntries(moments.map((name) => [name, readTime(answers[name] ?? '', zoneIn(answers))])),
  };
}

export function timeWarning(
  name: Moment,
  answers: Answers,
  { times }: Incident,
  now: number,
): keyof ReportingWords['doubts'] | undefined {
  const time = times[name];
  if (time === undefined) return answers[name] ? 'year' : undefined;
  if (time < (times.occurred ?? 0)) return 'beforeOccurred';
  if (time > now + minute) return 'future';
}
