import type { Form } from '../../forms/form';
import { consentText, correctionText, labelOf, ownValue, shownValue, visitorNameOf } from '../../leads/wording';
import { isoTimesIn } from '../../lib/time-zones';
import { minuteOf } from '../../lib/wording';
import type { MailMessage } from '../../mail/smtp';
import type { Lead } from '../../store/records';

const openings: Record<Lead['kind'], string> = {
  lead: 'A new lead from the website. Reply to this mail to answer it.',
  application: 'A new application from the website. Reply to this mail to answer it.',
  registration: 'A new registration from the website.',
  subscription:
    'A new sign-up from the website. It needs no reply. Send list mail only to those whom "xdr-site subscribers export" shows as confirmed.',
};

interface MessageOptions {
  form?: Form;
  /** Maps a field's name to its label in the mail. */
  fieldMap: Record<string, string>;
  /** The URL of the lead in the desk. */
  link: string;
  resume?: Buffer;
  /** The company's time zone. */
  zone: string;
}

export function teamMessage(lead: Lead, { form, fieldMap, link, resume, zone }: MessageOptions): MailMessage {
  const { message, ...fields } = lead.fields;
  const { company, email = '' } = fields;
  const { corrects, ...source } = lead.source;
  const person = visitorNameOf(lead);
  const who = [person || email, company].filter(Boolean).join(', ');
  const label = (name: string) => ownValue(fieldMap, name) || labelOf(name, form);
  const lines = (values: Record<string, string>) =>
    Object.entries(values).map(([name, value]) => `${label(name)}: ${shownValue(name, value, form)}`);
  const resumeLine = `Resume: ${lead.resume?.name} (${resume ? 'attached' : 'too large to mail; it is in the desk'})`;

  return {
    id: lead.id,
    subject: headerText(`${corrects ? 'Correction: ' : ''}${lead.formType}: ${who}`),
    replyTo: { name: headerText(person), address: email },
    attachments: resume ? [{ filename: headerText(lead.resume?.name ?? ''), content: resume }] : [],
    paragraphs: [
      openings[lead.kind],
      lead.owner ? `Owner: ${lead.owner.name}` : undefined,
      correctionText(lead),
      [...lines(fields), ...(lead.resume ? [resumeLine] : [])].join('\n'),
      message && `${label('message')}:\n${message}`,
      lines(source).join('\n'),
      [
        `Form: ${lead.formType}`,
        `Received: ${minuteOf(isoTimesIn(zone)(new Date(lead.receivedAt)))} (${zone})`,
        `Consent: ${consentText(lead)}`,
        `Lead ID: ${lead.id}`,
        `In the desk: ${link}`,
      ].join('\n'),
    ],
  };
}

/**
 * Nodemailer prevents header injection, but mail clients would still decode a typed `=?…?=` and obey bidirectional
 * control characters.
 */
export const headerText = (text: string) => text.replace(/\p{Bidi_Control}/gu, '').replaceAll('=?', '= ?');
