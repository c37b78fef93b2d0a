import { randomUUID } from 'node:crypto';
import type { Vendor } from '../../content/kinds/vendor';
import type { MailMessage } from '../../mail/smtp';
import type { Problem } from '../../store/mail-schema';
import { listMail } from '../../store/mail-schema';
import type { Alert } from '../queries/alerts';
import type { Pause } from '../queries/pauses';

const sections: Record<Problem, { heading: string; advice: string; state: string }> = {
  failed: {
    heading: 'Failed',
    advice: 'These did not arrive and will not be retried. Fix the cause, then resend them.',
    state: 'failed',
  },
  unconfirmed: {
    heading: 'Unconfirmed',
    advice: 'These may have arrived. Look for each at its destination, and resend those that are missing.',
    state: 'unconfirmed',
  },
  overdue: {
    heading: 'Pending for over an hour',
    advice: 'These are retried for three days. Check that the destination is up and still configured.',
    state: 'pending',
  },
  held: {
    heading: 'Held as possible spam',
    advice: 'The desk shows why each is held. Release those from real people, and discard the rest.',
    state: 'held',
  },
};

const listedPerSection = 20;

/** The digest names leads by id only, so it holds no personal data and is safe to send to a ticket queue. */
export function digestOf(alerts: Alert[], pauses: Pause[], deskUrl: string, vendor: Vendor): MailMessage {
  const leads = new Set(alerts.map((alert) => alert.lead_id)).size;
  const lists = Object.entries(sections).flatMap(([problem, { heading, advice, state }]) => {
    const lines = alerts
      .filter((alert) => alert.problem === problem)
      .map(({ lead_id, destination }) => `  ${deskUrl}/leads/${lead_id}  ${destination}`.trimEnd());
    if (lines.length === 0) return [];
    const more = lines.splice(listedPerSection).length;
    if (more) lines.push(`  and ${more} more: xdr-site leads list --state ${state}`);
    return [`${heading}\n${advice}`, lines.join('\n')];
  });

  const paused = pauses.map(({ destination }) => destination).join(', ');
  const screens = new Set(
    pauses.map(({ destination }) => `  ${deskUrl}/${destination === listMail ? 'mailings' : 'destinations'}`),
  );
  const subjectParts = [
    paused && `${paused} paused`,
    leads && `${leads === 1 ? '1 lead needs' : `${leads} leads need`} attention`,
  ];

  return {
    id: randomUUID(),
    subject: `${vendor.name} website: ${subjectParts.filter(Boolean).join('; ')}`,
    paragraphs: [
      'Nothing is lost: every lead is stored. Each trouble is reported once.',
      paused &&
        `Paused: ${paused}\nThe account or the address was refused, so what goes there is waiting. The reason is at\n${[...screens].join('\n')}`,
      ...lists,
      'Open the lead desk, or use the command line:',
      ['show', 'resend', 'release'].map((command) => `  xdr-site leads ${command} ID`).join('\n'),
    ],
  };
}
