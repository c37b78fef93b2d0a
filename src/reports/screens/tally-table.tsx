import type { ReactNode } from 'react';
import { formatNumber } from '../../desk/ui/format';
import type { Tally } from '../overview';

export const measures = { views: 'Views', leads: 'Leads', qualified: 'Qualified', won: 'Won' };
export type Measure = keyof typeof measures;
export const measureNames = Object.keys(measures) as Measure[];

export const conversionOf = ({ leads, views }: Tally) => (views ? `${((100 * leads) / views).toFixed(1)}%` : '–');

const numberCell = 'py-2.5 pl-2 text-right whitespace-nowrap tabular-nums sm:pl-5 @3xl:pl-14';

interface TableProps {
  heading: string;
  rows: Tally[];
  nameOf?(key: string): ReactNode;
}

export function TallyTable({ heading, rows, nameOf = String }: TableProps) {
  return (
    <table className="w-full text-left text-xs sm:text-sm">
      <thead className="text-xs text-muted">
        <tr className="*:font-semibold">
          <th scope="col" className="w-full whitespace-nowrap">
            {heading}
          </th>
          {measureNames.map((measure) => (
            <th key={measure} scope="col" className={numberCell}>
              {measures[measure]}
            </th>
          ))}
          <th scope="col" className={`${numberCell} max-sm:hidden`}>
            Conversion
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.key} className="border-t border-line">
            <th scope="row" className="py-2.5 font-normal">
              {nameOf(row.key)}
            </th>
            {measureNames.map((measure) => (
              <td key={measure} className={`${numberCell} ${row[measure] ? '' : 'text-muted'}`}>
                {formatNumber(row[measure])}
              </td>
            ))}
            <td className={`${numberCell} font-semibold max-sm:hidden`}>{conversionOf(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
