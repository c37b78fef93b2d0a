import { Select } from '../../desk/ui/field';
import { Panel } from '../../desk/ui/screen';
import type { Columns } from '../importer';

export type Corrections = Record<string, number | null>;

interface ColumnsPanelProps {
  columns: Columns;
  corrections: Corrections;
  onChange(corrections: Corrections): void;
}

export function ColumnsPanel({ columns: { headings, sample, meanings }, corrections, onChange }: ColumnsPanelProps) {
  const chosen = meanings.map(({ key, label, column }) => ({
    key,
    label,
    column: key in corrections ? corrections[key] : column,
  }));
  const all = headings.map((heading, index) => ({
    index,
    heading: heading || `Column ${index + 1}`,
    use: chosen.flatMap(({ label, column }) => (column === index ? label : [])).join(', '),
  }));
  const options = Object.fromEntries(all.map(({ index, heading }) => [index, heading]));
  // A Mailchimp export has dozens of columns, so those in use come first.
  const shown = [...all.filter(({ use }) => use), ...all.filter(({ use }) => !use)];
  return (
    <Panel title="Columns">
      <div className="grid grid-cols-2 items-end gap-3 md:grid-cols-4">
        {chosen.map(({ key, label, column }) => (
          <Select
            key={key}
            {...{ label, options }}
            none="None"
            value={column ?? ''}
            onChange={({ target }) => onChange({ ...corrections, [key]: target.value ? Number(target.value) : null })}
          />
        ))}
      </div>
      <section
        aria-label="The first rows"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="mt-5 overflow-x-auto rounded-control border border-line"
      >
        <table className="w-full text-left text-sm whitespace-nowrap">
          <thead>
            <tr className="bg-tint">
              {shown.map(({ index, heading, use }) => (
                <th key={index} scope="col" className="max-w-64 truncate px-3 py-2 font-semibold">
                  {heading}
                  <span className={`block text-xs font-medium ${use ? 'text-brand-deep' : 'text-muted'}`}>
                    {use || 'Not used'}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...sample.entries()].map(([row, cells]) => (
              <tr key={row} className="border-t border-line">
                {shown.map(({ index, use }) => (
                  <td key={index} className={`max-w-64 truncate px-3 py-1.5 ${use ? '' : 'text-muted'}`}>
                    {cells[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </Panel>
  );
}
