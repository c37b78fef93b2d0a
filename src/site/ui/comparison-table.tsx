import type { CSSProperties } from 'react';
import { useSite } from '../context';
import { ColumnHeads } from './column-heads';
import { Icon } from './icon';

const verdicts = [
  { name: 'yes', icon: 'check', colour: 'text-safe' },
  { name: 'no', icon: 'cross', colour: 'text-muted' },
  { name: 'limited', icon: 'minus', colour: 'text-threat' },
] as const;

/** The values yes, no and limited get an icon, whether typed in English or in the language of the page. */
function Value({ value }: { value: string }) {
  const words = useSite().words.blocks;
  const verdict = verdicts.find(({ name }) => [name, words[name].toLowerCase()].includes(value.toLowerCase()));
  if (!verdict) return value;
  return (
    <span className={`flex items-center gap-1.5 font-medium ${verdict.colour}`}>
      <Icon name={verdict.icon} className="size-4" />
      {words[verdict.name]}
    </span>
  );
}

interface Comparison {
  caption: string;
  /** The heading of the row names, then of the vendor's column, then of the competitors' columns. */
  columns: string[];
  rows: { name: string; values: string[] }[];
}

export function ComparisonTable({ caption, columns, rows }: Comparison) {
  return (
    <table className="comparison" style={{ '--columns': columns.length - 1 } as CSSProperties}>
      <caption className="sr-only">{caption}</caption>
      <thead>
        <ColumnHeads columns={columns} />
      </thead>
      <tbody>
        {rows.map(({ name, values }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {values.map((value, index) => (
              <td key={columns[index + 1]}>
                <Value value={value} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
