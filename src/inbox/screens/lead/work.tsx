import { api } from '../../../desk/ui/api';
import { labelsOf, outcomeStatuses } from '../../../desk/ui/format';
import { Panel } from '../../../desk/ui/screen';
import type { InboxLead, Outcome } from '../../../store/records';
import { useOwners } from '../use-owners';
import { AutosaveSelect } from './autosave-select';

export function Work({ lead }: { lead: InboxLead }) {
  const { id } = lead;
  const owners = { ...useOwners([lead]), ...(lead.owner && { [lead.owner.id]: lead.owner.name }) };
  async function saveOwner(owner: string, seen: string) {
    const { done } = await api.selection.assign.call({ owner: owner || null, items: [{ id, seen: seen || null }] });
    if (!done) throw new Error('Someone has just changed its owner, so it was left.');
    return owner ? `Assigned to ${owners[owner]}` : 'It has no owner now';
  }
  async function saveOutcome(outcome: string, seen: string) {
    await api.lead.setOutcome.call({ id, outcome: outcome as Outcome, seen: seen as Outcome });
    return `Outcome saved: ${outcome}`;
  }

  return (
    <Panel title="Our work on it">
      <div className="grid grid-cols-2 gap-3">
        <AutosaveSelect label="Owner" none="Nobody" options={owners} value={lead.owner?.id ?? ''} save={saveOwner} />
        <AutosaveSelect label="Outcome" options={labelsOf(outcomeStatuses)} value={lead.outcome} save={saveOutcome} />
      </div>
    </Panel>
  );
}
