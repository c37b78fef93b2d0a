import { useParams } from 'react-router';
import { api, useApi } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { Panel, Screen } from '../../../desk/ui/screen';
import { useSession } from '../../../desk/ui/session';
import { Loaded } from '../../../desk/ui/states';
import { nameOf } from '../../../leads/screens/format';
import { BackToList } from '../../../leads/screens/lead-link';
import { requestOf } from '../../../leads/wording';
import { PersonalDataActions } from '../../../privacy/screens/erasure';
import { Answer } from './answer';
import { Corrections } from './corrections';
import { Deliveries } from './deliveries';
import { Colleagues, History } from './history';
import { ConsentRecord, Origin, SubmittedFields } from './record';
import { Summary } from './summary';
import { Timeline } from './timeline';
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
      tabTitle={lead && requestOf(lead)}
      text={lead ? `${requestOf(lead)} · ${formatTime(lead.receivedAt)}` : '\u00a0'}
      above={<BackToList />}
      controls={canWork && <Answer lead={lead} />}
    >
      <Loaded result={result}>
        {(details) => (
          <>
            <Corrections {...details} />
            <Summary lead={details.lead} />
            <div className="grid items-start gap-4 xl:grid-cols-[3fr_2fr] xl:grid-rows-[auto_1fr]">
              <SubmittedFields lead={details.lead} />
              <div className="grid gap-4 xl:row-span-2">
                {canWork && details.lead.kind !== 'subscription' && <Work lead={details.lead} />}
                {canWork && <Timeline {...details} />}
                <Deliveries {...details} />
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
                <Colleagues {...details} />
                <History {...details} />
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
