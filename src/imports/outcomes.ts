import type { ReportLine } from './importer';

export type Outcome = ReportLine['outcome'];

/** In the order in which a list is shown: what needs a look comes first. */
export const outcomeLabels: Record<Outcome, string> = {
  'left out': 'Left out',
  'to do': 'To do',
  changed: 'Changed',
  advice: 'Advice',
  added: 'Added',
  'already here': 'Already here',
};

export const outcomes = Object.keys(outcomeLabels) as Outcome[];

export const linesPerPage = 50;
