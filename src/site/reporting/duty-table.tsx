import type { Duties } from '../../content/kinds/duties';
import { ColumnHeads } from '../ui/column-heads';
import { Grade, Source } from './source';
import { midnightInIndia } from './times';
import type { Wording } from './wording';

const cell = 'md:py-5 md:pr-8';

/** Lists every duty as of the review date. On a phone each row becomes a block. */
export function DutyTable({ document: { duties, reviewed, basis }, wording }: { document: Duties; wording: Wording }) {
  const { table, grades, disclaimer } = wording.words;
  return (
    <>
      <h2 className="text-h2">{table.title}</h2>
      <p className="mt-5 max-w-3xl text-base text-muted">{`${wording.reviewed(reviewed)} ${basis} ${disclaimer}`}</p>
      <ul className="mt-5 grid gap-2 text-sm text-muted">
        {(['primary', 'secondary', 'unconfirmed'] as const).map((grade) => (
          <li key={grade}>
            <Grade grade={grade} wording={wording} /> <span className="ml-1.5">{grades[grade].meaning}</span>
          </li>
        ))}
      </ul>
      <table className="mt-10 w-full text-left text-sm md:table-fixed">
        <caption className="sr-only">{table.title}</caption>
        <thead className="max-md:hidden">
          <ColumnHeads
            columns={[table.who, table.recipient, table.deadline, table.source]}
            cellClassName="pr-8 pb-4 font-semibold text-accent"
          />
        </thead>
        <tbody>
          {duties.map((duty) => (
            <tr
              key={duty.recipient + duty.who}
              className="break-inside-avoid gap-2 border-t border-line py-5 align-baseline max-md:grid"
            >
              <th scope="row" className={`${cell} font-normal max-md:font-semibold max-md:text-accent`}>
                {duty.who}
              </th>
              <td className={cell}>
                <b className="block">{duty.recipient}</b> <span className="text-muted">{duty.what}</span>
              </td>
              <td className={cell}>
                <b>{wording.limit(duty)}</b> {wording.counted(duty)}{' '}
                {duty.onlyIf && <p className="mt-1">{duty.onlyIf}</p>}
                {duty.inForce && (
                  <p className={`mt-1 ${duty.inForce > reviewed ? 'font-semibold text-threat' : 'text-muted'}`}>
                    {wording.inForce(duty.inForce, midnightInIndia(reviewed))}
                  </p>
                )}
              </td>
              <td className="text-muted md:py-5">
                <Source duty={duty} wording={wording} />
                {duty.note && <p className="mt-2 text-xs">{duty.note}</p>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
