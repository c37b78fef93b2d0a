import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { type Outputs, queryString } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { useFilters } from '../../desk/ui/filters';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { Panel } from '../../desk/ui/screen';
import { Icon } from '../../site/ui/icon';
import type { Tally } from '../tallies';
import { type Column, FigureTable, formatShare } from './figure-table';
import { conversionColumn, measureColumns, measures, tallyColumns } from './measures';

export type Report = Outputs['overview']['get'];
type Props = { report: Report };

const foldedRows = 10;

interface BreakdownProps<Row> {
  heading: string;
  /** The name of the row whose key is empty. */
  unnamed: string;
  columns: Column<Row>[];
  rows: Row[];
  /** How many rows there are, with those that the server left out. */
  total: number;
  nameOf?(row: Row): ReactNode;
  /** The rows to show beneath a row. */
  partsOf?(row: Row): Row[];
  note?: ReactNode;
}

function Breakdown<Row extends { key: string }>(props: BreakdownProps<Row>) {
  const { heading, unnamed, columns, rows, total, nameOf = ({ key }) => key, partsOf = () => [], note } = props;
  const { q } = useFilters().filters;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rows : rows.slice(0, foldedRows);
  return (
    <Panel title={`By ${heading.toLowerCase()}`}>
      {rows.length ? (
        <FigureTable
          heading={heading}
          columns={columns}
          rows={shown.flatMap((row) => [row, ...partsOf(row)])}
          nameOf={(row) => (row.key ? nameOf(row) : <span className="text-muted">{unnamed}</span>)}
        />
      ) : (
        <p className="text-sm text-muted">{q ? 'Nothing matches.' : 'Nothing in this period.'}</p>
      )}
      {rows.length > foldedRows && (
        <button type="button" className="link mt-2 py-1 text-sm" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show ${rows.length - foldedRows} more`}
        </button>
      )}
      {showsAll && total > rows.length && (
        <p className="mt-3 text-sm text-muted">
          These are the first {rows.length} of {formatNumber(total)}. Search for another, or download them all.
        </p>
      )}
      {rows.length > 0 && note && <p className="mt-3 text-sm text-muted">{note}</p>}
    </Panel>
  );
}

export function Campaigns({ report }: Props) {
  const { q, ...filters } = useFilters().filters;
  return (
    <Breakdown
      heading="Campaign"
      unnamed="No campaign"
      columns={tallyColumns}
      rows={report.campaigns}
      total={report.rows.campaigns}
      nameOf={({ key }) => (
        <Link to={`?${queryString({ ...filters, campaign: key })}`} className="link">
          {key}
        </Link>
      )}
    />
  );
}

export function Sources({ report }: Props) {
  const { q } = useFilters().filters;
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  // A search opens the groups, because the match may be inside one.
  const isOpen = (key: string) => chosen[key] ?? Boolean(q);
  return (
    <Breakdown<Tally & { sources?: Tally[] }>
      heading="Source"
      unnamed="Direct"
      columns={tallyColumns}
      rows={report.sourceGroups}
      total={report.rows.sourceGroups}
      partsOf={({ key, sources = [] }) => (isOpen(key) ? sources : [])}
      nameOf={({ key, sources }) => {
        if (!sources) return <span className="block pl-4 text-muted">{key}</span>;
        if (sources.length === 0) return key;
        return (
          <button
            type="button"
            aria-expanded={isOpen(key)}
            onClick={() => setChosen({ ...chosen, [key]: !isOpen(key) })}
            className="-my-2 py-2 text-left hover:underline aria-expanded:*:rotate-180"
          >
            {key}
            <Icon name="chevron" className="ml-1.5 inline size-3.5 text-muted" />
          </button>
        );
      }}
    />
  );
}

export const Pages = ({ report }: Props) => (
  <Breakdown
    heading="Page"
    unnamed="Unknown page"
    columns={tallyColumns}
    rows={report.pages}
    total={report.rows.pages}
    note="The page on which the form was sent."
  />
);

const countedSinceText = (what: string, { countedSince }: Report) =>
  countedSince ? `${what} have been counted since ${formatTime(countedSince)}` : `${what} have not been counted yet`;

export function LandingPages({ report }: Props) {
  const hasRate = report.leadsBeforeCounting === 0;
  return (
    <Breakdown
      heading="Landing page"
      unnamed="Unknown page"
      columns={[...measureColumns({ ...measures, views: 'Visits' }), ...(hasRate ? [conversionColumn] : [])]}
      rows={report.landingPages}
      total={report.rows.landingPages}
      note={`The page on which the visit began.${hasRate ? '' : ` ${countedSinceText('Visits', report)}.`}`}
    />
  );
}

const formColumns: Column<Report['forms'][number]>[] = [
  { label: 'Opened', value: ({ opens }) => opens },
  { label: 'Sent', value: ({ sent }) => sent },
  { label: 'Rate', value: ({ rate }) => formatShare(rate), strong: true },
];

export function Forms({ report }: Props) {
  const { campaign } = useFilters().filters;
  const { forms, leadsBeforeCounting: earlier } = report;
  const gap = `${countedSinceText('Opens', report)}, so no rate includes the ${formatCount(earlier, 'form')} sent before.`;
  return (
    <Breakdown
      heading="Form"
      unnamed="Unknown form"
      columns={campaign ? formColumns.slice(1, 2) : formColumns}
      rows={forms}
      total={report.rows.forms}
      nameOf={({ name }) => name}
      note={
        !campaign &&
        `A form is opened when it appears in a dialog or on a page of its own, or a field is entered. ${earlier ? gap : ''}`
      }
    />
  );
}
