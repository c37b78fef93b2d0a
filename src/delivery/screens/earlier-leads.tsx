import { useState } from 'react';
import { rowButton } from '../../desk/ui/action';
import { api, useApi } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { formatCount } from '../../desk/ui/format';
import type { Period } from '../earlier-leads';

const periods: [Period, string][] = [
  ['ever', 'All of them'],
  ['month', 'From the last 30 days'],
  ['week', 'From the last 7 days'],
];

/** Offers to send the leads that a connection never had, if there are any. */
export function EarlierLeads({ name, label }: { name: string; label: string }) {
  const counts = useApi(api.destinations.earlier, { id: name }, 600_000).data;
  const [isAsking, setAsking] = useState(false);
  if (!counts?.ever) return null;
  const choices = periods.filter(
    ([period], at) => counts[period] > 0 && periods.slice(0, at).every(([wider]) => counts[wider] > counts[period]),
  );

  async function send(form: FormData) {
    const { queued } = await api.destinations.sendEarlier.call({ id: name, period: form.get('period') as Period });
    return `${formatCount(queued, 'lead is on its', 'leads are on their')} way to ${label}.`;
  }

  return (
    <div className="notice mt-4 bg-tint flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <p>{formatCount(counts.ever, 'earlier lead was', 'earlier leads were')} never sent here.</p>
      <button type="button" onClick={() => setAsking(true)} className={rowButton}>
        Send earlier leads<span className="sr-only"> to {label}</span>
      </button>
      {isAsking && (
        <ConfirmDialog
          title={`Send earlier leads to ${label}?`}
          text="Each arrives there as a new lead does. Spam is left out, and this site mails no visitor."
          labels={['Not now', 'Send them', 'Sending...']}
          run={send}
          onClose={() => setAsking(false)}
        >
          {choices.map(([period, words], at) => (
            <label key={period} className="flex items-center gap-2 py-1">
              <input type="radio" name="period" value={period} defaultChecked={at === 0} className="size-4" />
              {words}: {formatCount(counts[period], 'lead')}
            </label>
          ))}
        </ConfirmDialog>
      )}
    </div>
  );
}
