import { useParams } from 'react-router';
import { api, useApi } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { Panel, Screen } from '../../../desk/ui/screen';
import { useSession } from '../../../desk/ui/session';
import { Loaded } from '../../../desk/ui/states';
import { nameOf } from '../../../leads/screens/format';
import { BackToList } from '../../../leads/screens/lead-link';
import { PersonalDataActions } from '../../../privacy/screens/erasure';
import type { InboxLead } from '../../../store/records';
import { Corrections } from './corrections';
import { Deliveries } from './deliveries';
import { History } from './history';
import { ConsentRecord, Origin, SubmittedFields } from './record';
import { NextStep } from './status';
import { Work } from './work';

export default function LeadPage() {
  const { id = '' } = useParams();
  return <LeadScreen key={id} id={id} />;
}

function LeadScreen({ id }: { id: string }) {
  const { me, may } = useSession();
  // The lead is polled often, so that the user can watch a delivery complete.
  const result = useApi(api.lead.get, { id }, 3000);
  const lead = result.data?.lead;
  const canWork = lead && me.works.includes(lead.kind);
  return (
    <Screen
      title={lead ? nameOf(lead) : 'Lead'}
      tabTitle={lead?.formType}
      text={lead ? `${lead.formType} · ${formatTime(lead.receivedAt)}` : '\u00a0'}
      above={<BackToList />}
      controls={canWork && <Controls lead={lead} />}
    >
      <Loaded result={result}>
        {(details) => (
          <>
            <Corrections {...details} />
            <div className="grid items-start gap-4 xl:grid-cols-[3fr_2fr] xl:grid-rows-[auto_1fr]">
              <SubmittedFields lead={details.lead} />
              <div className="grid gap-4 xl:row-span-2">
                {canWork && details.lead.kind !== 'subscription' && <Work {...details} />}
                <Deliveries {...details} />
                <History {...details} />
                {may('privacy') && (
                  <Panel title="Their data">
                    <p className="text-sm text-muted">
                      Every submission, file, note and subscription under this address.
                    </p>
                    <PersonalDataActions email={details.lead.fields.email ?? ''} />
                  </Panel>
                )}
              </div>
              <div className="grid gap-4">
                <Origin lead={details.lead} />
                <ConsentRecord lead={details.lead} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Controls({ lead }: { lead: InboxLead }) {
  const { vendor } = useSession();
  const to = encodeURIComponent(lead.fields.email ?? '').replace('%40', '@');
  const subject = encodeURIComponent(`Your ${lead.resume ? 'application' : 'request'} to ${vendor}`);
  return (
    <div className="flex flex-wrap gap-3 max-sm:w-full max-sm:*:grow">
      <a href={`mailto:${to}?subject=${subject}`} className="button button-small min-h-10">
        Reply by mail
      </a>
      <NextStep lead={lead} className="button button-outline button-small min-h-10 sm:w-36" />
    </div>
  );
}
