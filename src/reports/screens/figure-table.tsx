import type { ReactNode } from 'react';
import { formatNumber } from '../../desk/ui/format';

export interface Column<Row> {
  label: string;
  /** Null is shown as a dash. */
  value(row: Row): number | string | null;
  /** The figure that the table is read for. */
  strong?: boolean;
  /** Left out on a phone. */
  wide?: boolean;
}

export const formatShare = (share: number | null, digits = 0) =>
  share === null ? null : `${(100 * share).toFixed(digits)}%`;

interface TableProps<Row> {
  heading: string;
  columns: Column<Row>[];
  rows: Row[];
  nameOf(row: Row): ReactNode;
}

export function FigureTable<Row extends { key: string }>({ heading, columns, rows, nameOf }: TableProps<Row>) {
  const phoneGap = columns.filter(({ wide }) => !wide).length > 3 ? 'pl-2' : 'pl-4';
  const numberCell = ({ wide }: Column<Row>) =>
    `py-2.5 ${phoneGap} text-right whitespace-nowrap tabular-nums sm:pl-5 @3xl:pl-14 ${wide ? 'max-sm:hidden' : ''}`;

  function cellOf(column: Column<Row>, row: Row) {
    const value = column.value(row);
    const tone = value ? (column.strong ? 'font-semibold' : '') : 'text-muted';
    return (
      <td key={column.label} className={`${numberCell(column)} ${tone}`}>
        {typeof value === 'number' ? formatNumber(value) : (value ?? '–')}
      </td>
    );
  }
  return (
    <div className="@container">
      <table className="w-full text-left text-xs sm:text-sm">
        <thead className="text-xs whitespace-nowrap text-muted">
          <tr className="*:font-semibold">
            <th scope="col" className="w-full">
              {heading}
            </th>
            {columns.map((column) => (
              <th key={column.label} scope="col" className={numberCell(column)}>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} className="border-t border-line">
              <th scope="row" className="py-2.5 font-normal">
                {nameOf(row)}
              </th>
              {columns.map((column) => cellOf(column, row))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Figure({ label, value }: { label: string; value: string | null }) {
  return (
    <>
      <span className="block text-sm whitespace-nowrap text-muted">{label}</span>{' '}
      <span className="block text-h4 font-semibold whitespace-nowrap tabular-nums">{value ?? '–'}</span>
    </>
  );
}
