import type { Shared } from '../content/content';
import { formIn, wordsIn } from '../content/languages/languages';
import { formShownTo } from '../forms/form';
import { calendarOf, eventOf, type Unlocked, usualLinkDays, whenOf } from '../forms/offer';
import { fill } from '../lib/placeholders';
import type { MailMessage } from '../mail/smtp';
import type { Lead } from '../store/records';

export const absolute = (href: string, siteUrl: string) => new URL(href, siteUrl).href;

/** The mail that a visitor gets for a form. The editor shows it too. */
export function acknowledgement(
  lead: Pick<Lead, 'form' | 'kind' | 'shown'>,
  shared: Shared,
  siteUrl: string,
  unlocked: Unlocked,
  language?: string,
): Omit<MailMessage, 'id' | 'to'> {
  const { mail: words, forms: formWords } = wordsIn(shared, language);
  const shown = formShownTo(lead, shared.forms);
  const form = shown && formIn(shared, shown, language);
  const { resource, download, acknowledgement: own } = form ?? {};
  const event = shown && eventOf(shown, shared.forms);
  const days = download?.days ?? usualLinkDays;
  const time = days === 1 ? words.day : fill(words.days, { count: days });
  return {
    subject: (own?.subject ?? words[lead.kind].subject).replace(/\s+/g, ' '),
    paragraphs: [
      own?.text ?? words[lead.kind].text,
      event &&
        [event.title, whenOf(event, language), event.place, event.link && `${words.join} ${event.link}`]
          .filter(Boolean)
          .join('\n'),
      event && words.calendar,
      unlocked.download &&
        `${download?.label ?? formWords.download}:\n${absolute(unlocked.download, siteUrl)}\n${fill(words.linkLasts, { time })}`,
      resource && `${resource.label}:\n${absolute(resource.href, siteUrl)}`,
      words.reply,
      fill(words[lead.kind].notYou, { site: siteUrl }),
    ],
    attachments: event && [
      { filename: `${lead.form}.ics`, contentType: 'text/calendar', content: calendarOf(lead.form, event, siteUrl) },
    ],
  };
}
