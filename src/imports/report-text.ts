import { table } from '../cli/terminal';
import { groupBy } from '../lib/group-by';
import type { Columns, ReportLine } from './importer';
import { outcomeLabels, outcomes } from './outcomes';
import type { Report } from './report';

/** An outcome with more lines than `whole` is shortened, to a few places for each thing that is said. */
const shown = { whole: 200, places: 5, sayings: 200 };

const lineText = ({ where, what, file }: ReportLine) => `${where}: ${what}${file ? ` (${file})` : ''}`;

function shortened(lines: ReportLine[]): string[] {
  const groups = [...groupBy(lines, ({ what }) => what)].map(([, group]) => group);
  const rest = groups.slice(shown.sayings).flat().length;
  const texts = groups.slice(0, shown.sayings).map((group) => {
    if (group.length === 1) return lineText(group[0]);
    const places = group.slice(0, shown.places).map(({ where }) => where);
    const more = group.length - places.length;
    return `${places.join(', ')}${more ? ` and ${more} more` : ''}: ${group[0].what}`;
  });
  return rest ? [...texts, `and ${rest} more`] : texts;
}

export const isShortened = ({ lines }: Report) => outcomes.some((outcome) => lines[outcome].length > shown.whole);

/** What needs a look comes last, because a terminal shows the end. */
export const listText = ({ lines }: Report): string[] =>
  outcomes
    .filter((outcome) => lines[outcome].length)
    .reverse()
    .map((outcome) => {
      const all = lines[outcome];
      const texts = all.length > shown.whole ? shortened(all) : all.map(lineText);
      const rows = texts.map((text) => text.replace(/\s*\n\s*/g, ' '));
      return [`${outcomeLabels[outcome]} (${all.length}):`, ...rows].join('\n  ');
    });

export function columnsText({ headings, meanings }: Columns): string {
  const rows = meanings.map(({ key, label, column }) => [
    `  ${key}`,
    label,
    column === undefined ? '(none)' : headings[column] || `Column ${column + 1}`,
  ]);
  return `Columns, which --column key=Heading corrects:\n${table(rows)}`;
}
