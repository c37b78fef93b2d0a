import type { ReactNode } from 'react';
import { languageName } from '../../../content/languages/languages';
import { api, urlOf } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { formatNumber } from '../../../desk/ui/format';
import { Panel } from '../../../desk/ui/screen';
import { useSession } from '../../../desk/ui/session';
import type { Source } from '../../../forms/source';
import { choiceLabel, fieldLabel } from '../../../leads/labels';
import { requestOf } from '../../../leads/wording';
import type { Lead } from '../../../store/records';

function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="divide-y divide-line">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div
            key={label}
            className="grid grid-cols-[5.5rem_1fr] items-baseline gap-4 py-2 last:pb-0 sm:grid-cols-[9rem_1fr]"
          >
            <dt className="text-sm text-muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function SubmittedFields({ lead }: { lead: Lead }) {
  const { labels } = useSession();
  // The phone number and the company's size are in the summary above.
  const { message, phone, companySize, ...rest } = lead.fields;
  const fieldFacts = Object.keys(rest).map((name): [string, string] => [
    fieldLabel(labels, lead, name),
    choiceLabel(labels, lead, name),
  ]);
  const resume = lead.resume && (
    <>
      <a href={urlOf(api.lead.resume, { id: lead.id })} download className="link">
        {lead.resume.name}
      </a>{' '}
      <span className="text-sm whitespace-nowrap text-muted">
        {formatNumber(Math.ceil(lead.resume.bytes / 1024))} KB
      </span>
    </>
  );
  return (
    <Panel title="What they wrote">
      {message && (
        <p dir="auto" className="mb-4 overflow-clip rounded-control bg-tint p-4 text-body whitespace-pre-wrap md:p-5">
          {message}
        </p>
      )}
      <Facts facts={[...fieldFacts, ['Resume', resume]]} />
    </Panel>
  );
}

/** The topic and the landing page are in the summary. */
const sourceLabels: Record<Exclude<keyof Source, 'topic' | 'landingPage'>, string> = {
  page: 'Page',
  placement: 'Placement',
  referrer: 'Referrer',
  utm_source: 'Source',
  utm_medium: 'Medium',
  utm_campaign: 'Campaign',
  utm_term: 'Term',
  utm_content: 'Content',
  gclid: 'Ad click id',
  service: 'Service',
};

/** Shows where the lead came from. No value is rendered as a link, because the visitor controls all of them. */
export function Origin({ lead }: { lead: Lead }) {
  const { id, source } = lead;
  const sourceFacts = Object.entries(sourceLabels).map(([key, label]): [string, ReactNode] => [
    label,
    source[key as keyof Source],
  ]);
  return (
    <Panel title="Where they came from">
      <Facts
        facts={[
          ['Form', requestOf(lead)],
          ['Language', source.language && languageName(source.language, 'en')],
          ...sourceFacts,
          ['Lead id', id],
        ]}
      />
    </Panel>
  );
}

export function ConsentRecord({ lead: { consent } }: { lead: Lead }) {
  return (
    <Panel title="Consent">
      <Facts
        facts={[
          [consent.method === 'box' ? 'Ticked' : 'Was shown', `“${consent.wording}”`],
          ['On', formatTime(consent.at)],
          ['Policy dated', consent.policyDate],
        ]}
      />
    </Panel>
  );
}
