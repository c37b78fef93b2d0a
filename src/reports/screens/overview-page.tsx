import { Link } from 'react-router';
import { api, type Inputs, queryString, urlOf, useApi } from '../../desk/ui/api';
import { currentDay, zoneName } from '../../desk/ui/clock';
import { Field, Select } from '../../desk/ui/field';
import { useFilters, useUrlFields } from '../../desk/ui/filters';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { Panel, Screen } from '../../desk/ui/screen';
import { Loaded } from '../../desk/ui/states';
import { addDays } from '../../lib/time-zones';
import { AnswerPanel } from './answer-panel';
import { Campaigns, Forms, LandingPages, Pages, type Report, Sources } from './breakdowns';
import { DayChart } from './day-chart';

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
      text="What brings buyers, and how fast we answer."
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
            {kind !== 'registration' && <AnswerPanel {...report} />}
            <Field
              label="Search the tables"
              type="search"
              placeholder="Campaign, source, page or form"
              maxLength={100}
              className="max-w-md"
              {...bind('q')}
            />
            {!campaign && <Campaigns report={report} />}
            <div className="grid gap-5 min-[90rem]:grid-cols-2">
              <Sources report={report} />
              <LandingPages report={report} />
              <Forms report={report} />
              <Pages report={report} />
            </div>
            <Notes {...report} />
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function Notes({ registrations, spam }: Report) {
  return (
    <ul className="grid max-w-3xl list-disc gap-1 pl-5 text-sm text-muted">
      <li>
        Conversion is leads divided by page views, or by visits for a landing page. A lead counts on the day it came,
        and a won one is also qualified. A correction or a second registration counts with the first.
      </li>
      <li>
        {registrations > 0 && `The leads include ${formatCount(registrations, 'registration')}. `}
        Applications, sign-ups and held or erased leads are left out
        {spam > 0 && `, as well as ${formatNumber(spam)} marked as spam`}.
      </li>
      <li>The median is of the answered leads. An unanswered one counts as late once its hour or its day is over.</li>
      <li>Days are in {zoneName()}.</li>
    </ul>
  );
}
