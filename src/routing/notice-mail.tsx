import type { Shared } from '../content/content';
import { type Palette, paletteOf } from '../content/palette';
import { headerText } from '../delivery/mail/team-message';
import { contactLinks } from '../leads/contact-links';
import { formOf } from '../leads/form-of-lead';
import { mailboxKindOf, mailDomainOf } from '../leads/mail-domain';
import { labelOf, receivedText, requestOf, shownValue, visitorNameOf } from '../leads/wording';
import { htmlMail, MailButtons } from '../mail/layout';
import type { MailMessage } from '../mail/smtp';
import type { NoticeKind } from '../store/mail-schema';
import type { InboxLead } from '../store/records';

interface Options {
  shared: Shared;
  deskUrl: string;
  zone: string;
  /** Makes a lead's "Mark as answered" link. A shared mailbox gets none, since nobody could say who pressed it. */
  linkFor?(leadId: string): string;
}

const wordings: Record<NoticeKind, { one: string; many: string; text: string; list: string }> = {
  told: {
    one: 'Yours to answer',
    many: 'are yours to answer',
    text: 'Reply, call or write on WhatsApp, and then mark it as answered.',
    list: '/mine',
  },
  reminded: {
    one: 'Still waiting',
    many: 'are still waiting',
    text: 'A working hour has passed with no answer. If you have answered, mark it.',
    list: '/',
  },
  escalated: {
    one: 'No answer in 20 hours',
    many: 'have had no answer in 20 hours',
    text: 'The site promises a reply within 24 hours. Answer now, or give it to someone who can.',
    list: '/attention',
  },
};

const mailboxMarks = { company: '', free: ' (free mail)', throwaway: ' (throwaway address)' };

const linksIn = (links: Record<string, string | undefined>) =>
  Object.entries(links).flatMap(([label, href]) => (href ? { label, href } : []));

function cardOf(lead: InboxLead, kind: NoticeKind, { shared, deskUrl, zone, linkFor }: Options) {
  const { message, ...fields } = lead.fields;
  const { topic, landingPage, utm_campaign } = lead.source;
  const form = formOf(lead, shared);
  const answers = Object.entries(fields).filter(([name]) => !['name', 'firstName', 'lastName', 'email'].includes(name));
  const facts = {
    Email: fields.email && fields.email + mailboxMarks[mailboxKindOf(mailDomainOf(fields.email))],
    ...Object.fromEntries(answers.map(([name, value]) => [labelOf(name, form), shownValue(name, value, form)])),
    Resume: lead.resume && `${lead.resume.name} (in the desk)`,
    Topic: topic,
    'First page': landingPage?.replace(/\?.*/, ''),
    Campaign: utm_campaign,
    Received: receivedText(lead, zone),
    Owner: kind === 'told' || (kind === 'reminded' && linkFor) ? undefined : (lead.owner?.name ?? 'Nobody'),
  };
  const { mail, call, whatsApp } = contactLinks(lead, shared.vendor.name);
  return {
    id: lead.id,
    request: requestOf(lead) + (lead.source.corrects ? ' (corrected)' : ''),
    who: [visitorNameOf(lead) || fields.email, fields.company].filter(Boolean).join(', '),
    message,
    facts: Object.entries(facts).filter(([, value]) => value),
    contact: linksIn({ Reply: mail, Call: call, WhatsApp: whatsApp }),
    next: linksIn({ 'Mark as answered': linkFor?.(lead.id), Open: `${deskUrl}/leads/${lead.id}` }),
  };
}

/** The mail that tells someone on the team of `total` leads, of which `leads` are shown in full. */
export function noticeMail(
  kind: NoticeKind,
  leads: InboxLead[],
  total: number,
  options: Options,
): Omit<MailMessage, 'id'> {
  const { vendor, brand } = options.shared;
  const { one, many, text, list } = wordings[kind];
  const cards = leads.map((lead) => cardOf(lead, kind, options));
  const [only, onlyCard] = total === 1 ? [leads[0], cards[0]] : [];
  const noun = leads.every((lead) => lead.kind === 'application') ? 'applications' : 'leads';
  const title = only ? one : `${total} ${noun} ${many}`;
  const more = total > leads.length ? `These are the newest ${leads.length}. ` : '';
  const rest = { label: `${more}See them all in the desk`, href: options.deskUrl + list };
  const colour = paletteOf(brand.colour);

  return {
    subject: headerText(onlyCard ? `${title}: ${onlyCard.request} from ${onlyCard.who}` : title),
    replyTo: only && { name: headerText(visitorNameOf(only)), address: only.fields.email ?? '' },
    paragraphs: [
      `${title}. ${text}`,
      ...cards.flatMap(({ request, who, message, facts, contact, next }) => [
        `${request}: ${who}`,
        message,
        facts.map(([label, value]) => `${label}: ${value}`).join('\n'),
        [...contact, ...next].map(({ label, href }) => `${label}: ${href}`).join('\n'),
      ]),
      `${rest.label}: ${rest.href}`,
    ],
    html: htmlMail({
      title,
      name: vendor.name,
      colour,
      body: (
        <>
          <h1 style={{ margin: 0, fontSize: 22, lineHeight: 1.2 }}>{title}</h1>
          <p style={{ margin: '8px 0 0', color: colour.muted, fontSize: 15, lineHeight: 1.5 }}>{text}</p>
          {cards.map((card) => (
            <Card key={card.id} {...card} colour={colour} />
          ))}
        </>
      ),
      footer: (
        <a href={rest.href} style={{ color: colour.ink }}>
          {rest.label}
        </a>
      ),
    }),
  };
}

function Card({
  request,
  who,
  message,
  facts,
  contact,
  next,
  colour,
}: ReturnType<typeof cardOf> & { colour: Palette }) {
  return (
    <div
      style={{ marginTop: 22, paddingTop: 20, borderTop: `2px solid ${colour.tint}`, fontSize: 15, lineHeight: 1.5 }}
    >
      <p style={{ margin: 0, color: colour.muted, fontSize: 13 }}>{request}</p>
      <h2 style={{ margin: '2px 0 0', fontSize: 19, lineHeight: 1.3 }}>{who}</h2>
      {message && (
        <p dir="auto" style={{ margin: '10px 0 0', fontSize: 16, whiteSpace: 'pre-wrap' }}>
          {message}
        </p>
      )}
      <div style={{ margin: '12px 0 16px' }}>
        {facts.map(([label, value]) => (
          <div key={label}>
            <span style={{ color: colour.muted }}>{label}:</span> {value}
          </div>
        ))}
      </div>
      <MailButtons links={contact} colour={colour} />
      <MailButtons links={next} colour={colour} quiet />
    </div>
  );
}
