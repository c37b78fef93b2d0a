import { Link } from 'react-router';
import { api, type Inputs, type Outputs, queryString, urlOf, useApi } from '../../desk/ui/api';
import { currentDay, zoneName } from '../../desk/ui/clock';
import { Field, Select } from '../../desk/ui/field';
import { useFilters, useUrlFields } from '../../desk/ui/filters';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { Panel, Screen } from '../../desk/ui/screen';
import { Loaded } from '../../desk/ui/states';
import { addDays } from '../../lib/time-zones';
import { DayChart } from './day-chart';
import { TallyTable } from './tally-table';

type Report = Outputs['overview']['get'];

const periods = [7, 30, 90];
const kinds = { lead: 'Sales leads', registration: 'Registrations' };

export default function OverviewPage() {
  const { filters, input } = useFilters<Inputs['overview']['get']>();
  const bind = useUrlFields();
  const { text, kind, campaign } = input;
  const period = periods.find((each) => String(each) === filters.days) ?? 30;
  const { to = currentDay(), from = addDays(to, 1 - period) } = filters;
  const scope = { from: from || undefined, to: to || undefined, kind, campaign };
  const result = useApi(api.overview.get, { ...scope, text }, 5 * 60_000);
  const download = (format: 'xlsx' | 'csv', label: string) => (
    <a href={urlOf(api.overview.export, { ...scope, format })} download className="link">
      {label}
    </a>
  );

  return (
    <Screen
      title={campaign ? `Campaign: ${campaign}` : 'Overview'}
      text="Views, leads and wins, by campaign, source and page."
      above={
        campaign && (
          <Link
            to={`?${queryString({ ...filters, campaign: '' })}`}
            className="eyebrow mb-1 inline-block py-1 hover:underline"
          >
            All campaigns
          </Link>
        )
      }
      controls={
        result.data && (
          <p className="text-sm text-muted">
            Download the report: {download('xlsx', 'Excel')} or {download('csv', 'CSV')}
          </p>
        )
      }
    >
      <div className="mb-4 flex flex-wrap items-end gap-3">
        <div className="grid grid-cols-2 gap-3 max-sm:w-full">
          <Field label="From" type="date" max="9998-12-31" {...bind('from', { from, to })} />
          <Field label="To" type="date" max="9998-12-31" {...bind('to', { from, to })} />
        </div>
        <nav aria-label="Period" className="mr-auto flex gap-1">
          {periods.map((each) => (
            <Link
              key={each}
              to={`?${queryString({ kind, campaign, days: String(each) })}`}
              className="tab"
              aria-current={(each === period && !filters.from && !filters.to) || undefined}
            >
              {each} days
            </Link>
          ))}
        </nav>
        <Select
          label="Counted as leads"
          none="Sales leads and registrations"
          options={kinds}
          className="max-sm:w-full"
          {...bind('kind')}
        />
      </div>
      <Loaded result={result}>
        {(report) => (
          <div className="grid gap-5">
            <Panel title="Over time">
              <DayChart days={report.days} />
            </Panel>
            <Field
              label="Search the tables"
              type="search"
              placeholder="Campaign, source or page"
              maxLength={100}
              className="max-w-md"
              {...bind('q')}
            />
            {!campaign && <Breakdown report={report} of="campaigns" />}
            <div className="grid items-start gap-5 min-[90rem]:grid-cols-2">
              <Breakdown report={report} of="sources" />
              <Breakdown report={report} of="pages" />
            </div>
            <Notes {...report} />
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

const breakdowns = {
  campaigns: { heading: 'Campaign', unnamed: 'No campaign' },
  sources: { heading: 'Source', unnamed: 'Direct' },
  pages: { heading: 'Page', unnamed: 'Unknown page' },
};

function Breakdown({ report, of }: { report: Report; of: keyof typeof breakdowns }) {
  const { q, ...filters } = useFilters().filters;
  const { heading, unnamed } = breakdowns[of];
  const rows = report[of];
  function nameOf(key: string) {
    if (!key) return <span className="text-muted">{unnamed}</span>;
    if (of !== 'campaigns') return key;
    return (
      <Link to={`?${queryString({ ...filters, campaign: key })}`} className="link">
        {key}
      </Link>
    );
  }
  return (
    <Panel title={`By ${heading.toLowerCase()}`}>
      {rows.length ? (
        <div className="@container">
          <TallyTable {...{ heading, rows, nameOf }} />
        </div>
      ) : (
        <p className="text-sm text-muted">{q ? 'Nothing matches.' : 'No views or leads in this period.'}</p>
      )}
      {report.rows[of] > rows.length && (
        <p className="mt-3 text-sm text-muted">
          These are the first {rows.length} of {formatNumber(report.rows[of])}. Search for another, or download them
          all.
        </p>
      )}
    </Panel>
  );
}

function Notes({ registrations, spam }: Report) {
  return (
    <ul className="grid max-w-3xl list-disc gap-1 pl-5 text-sm text-muted">
      <li>
        Conversion is leads divided by page views. A lead counts on the day it came, and a won one is also qualified. A
        correction or a second registration counts with the first.
      </li>
      <li>
        {registrations > 0 && `The leads include ${formatCount(registrations, 'registration')}. `}
        Applications, sign-ups and held or erased leads are left out
        {spam > 0 && `, as well as ${formatNumber(spam)} marked as spam`}.
      </li>
      <li>Days are in {zoneName()}.</li>
    </ul>
  );
}
