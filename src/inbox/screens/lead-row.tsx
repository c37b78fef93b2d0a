import { formatTime } from '../../desk/ui/clock';
import { deliveryStatuses, outcomeStatuses } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { choiceLabel } from '../../leads/labels';
import { nameOf } from '../../leads/screens/format';
import { LeadLink } from '../../leads/screens/lead-link';
import { requestOf } from '../../leads/wording';
import { Chip } from '../../site/ui/chip';
import type { InboxLead } from '../../store/records';
import { colleaguesText, firstPageOf, MailDomain } from './facts';
import { LeadStatus, NextStep } from './lead/status';

interface RowProps {
  lead: InboxLead;
  selected: boolean;
  /** Undefined if the user may only read this lead, which hides the checkbox. */
  onSelect?(on: boolean): void;
}

export function LeadRow({ lead, selected, onSelect }: RowProps) {
  const { labels, destinationLabel } = useSession();
  const { company, email, phone, message } = lead.fields;
  const firstPage = firstPageOf(lead);
  const size = choiceLabel(labels, lead, 'companySize');
  const words = message ?? lead.resume?.name;
  const facts = [size && `Size: ${size}`, phone, lead.source.topic, firstPage && `First page: ${firstPage}`].filter(
    Boolean,
  );
  const undelivered = lead.deliveries.filter(({ state }) => state !== 'delivered');
  return (
    <li className={`relative flex ${selected ? 'bg-tint' : 'hover:bg-paper'}`}>
      <label className={`relative z-10 flex flex-none px-3 pt-4 md:items-center md:pt-0 ${onSelect ? '' : 'hidden'}`}>
        <input
          type="checkbox"
          aria-label={`Select ${nameOf(lead)}`}
          checked={selected}
          onChange={({ target }) => onSelect?.(target.checked)}
          className="size-4.5"
        />
      </label>
      <div
        className={`grid min-w-0 grow items-center gap-x-5 gap-y-2 py-3 pr-3 md:grid-cols-[12rem_1fr_9rem] xl:grid-cols-[14rem_1fr_19rem] ${onSelect ? '' : 'pl-4'}`}
      >
        <div>
          <LeadLink
            id={lead.id}
            className="block truncate font-semibold after:absolute after:inset-0 hover:text-accent"
          >
            {nameOf(lead)}
          </LeadLink>
          <p className="truncate text-sm text-muted">{company || choiceLabel(labels, lead, 'position') || email}</p>
          <MailDomain lead={lead} className="mt-1 text-xs" />
        </div>
        <div className="text-sm">
          <p className="line-clamp-2 xl:line-clamp-1">
            <b className="font-semibold">{requestOf(lead)}</b>
            {words && (
              <>
                {' '}
                · <bdi>{words}</bdi>
              </>
            )}
          </p>
          {facts.length > 0 && <p className="mt-0.5 line-clamp-3 text-xs">{facts.join(' · ')}</p>}
          <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
            {formatTime(lead.receivedAt)}
            {lead.colleagueCount ? <Chip label={colleaguesText(lead.colleagueCount)} signal="accent" /> : null}
            {lead.source.corrects && <Chip label="Correction" signal="accent" />}
            {lead.releasedAt && <Chip label="Released" signal="muted" />}
            {lead.owner && <Chip label={`Owner: ${lead.owner.name}`} signal="muted" />}
            {!['open', 'spam'].includes(lead.outcome) && <Chip {...outcomeStatuses[lead.outcome]} />}
            {undelivered.map(({ destination, state, lastError }) => (
              <Chip
                key={destination}
                label={`${destinationLabel(destination)}: ${state === 'pending' && lastError ? 'retrying' : state}`}
                signal={lastError ? 'threat' : deliveryStatuses[state].signal}
              />
            ))}
          </p>
        </div>
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
          <LeadStatus lead={lead} />
          <NextStep lead={lead} />
        </div>
      </div>
    </li>
  );
}
