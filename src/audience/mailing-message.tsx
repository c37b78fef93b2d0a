import { createHash } from 'node:crypto';
import type { ArticleSummary } from '../content/articles/library';
import type { Shared } from '../content/content';
import { offBlogTag } from '../content/kinds/tags';
import { wordsIn } from '../content/languages/languages';
import { type Palette, paletteOf } from '../content/palette';
import { htmlMail, MailButtons } from '../mail/layout';
import type { MailMessage } from '../mail/smtp';
import type { Snapshot } from '../render/snapshot';
import { articlePath } from '../site/blog/addresses';
import type { ListId, Mailing } from '../store/mail-schema';
import { unsubscribeHeaders, unsubscribePath } from './subscription-links';

/** What every copy of a mailing has in common. */
export interface MailingContent {
  article: ArticleSummary;
  list: ListId;
  shared: Shared;
  siteUrl: string;
}

/** Returns undefined when the article is not published. */
export function mailingContentOf(
  published: Pick<Snapshot, 'articles' | 'shared'>,
  mailing: Mailing,
  siteUrl: string,
): MailingContent | undefined {
  const article = published.articles.find(({ slug }) => slug === mailing.article);
  return article && { article, list: mailing.list as ListId, shared: published.shared, siteUrl };
}

interface Reader {
  email: string;
  unsubscribeToken: string;
}

/** The recipient of a preview or a test mail. The token matches no subscriber, so the link unsubscribes nobody. */
export const sampleReader = (email = ''): Reader => ({ email, unsubscribeToken: '0'.repeat(32) });

function textsOf({ article, list, shared, siteUrl }: MailingContent, { unsubscribeToken }: Reader) {
  const { vendor, menus } = shared;
  // The campaign parameters are the same for every reader, so the report counts the mailing and never the person.
  const campaign = new URLSearchParams({ utm_source: list, utm_medium: 'email', utm_campaign: article.slug });
  const [office] = vendor.offices;
  const readTime = offBlogTag(article, shared.tags) ? [] : [`${article.minutes} min read`];
  return {
    name: vendor.name,
    title: article.title,
    description: article.description,
    about: [...article.tags.slice(0, 3), ...readTime].join(' · '),
    read: { label: 'Read the article', href: `${siteUrl}${articlePath(article.slug)}?${campaign}` },
    reason: `You are getting this because this address is on ${wordsIn(shared).subscriptions.lists[list]}.`,
    unsubscribe: { label: 'Unsubscribe', href: siteUrl + unsubscribePath(unsubscribeToken) },
    privacy: { label: 'Privacy policy', href: new URL(menus.places.privacy, siteUrl).href },
    sender: [vendor.name, office?.street, office?.city, office?.region].filter(Boolean).join(', '),
  };
}

/** Builds one reader's copy: the article's title, description and link. It loads nothing, so opens are not tracked. */
export function mailingMessage(content: MailingContent, reader: Reader): MailMessage & { html: string } {
  const texts = textsOf(content, reader);
  const { title, description, read, reason, unsubscribe, privacy, sender } = texts;
  const hash = createHash('sha256').update(`${content.article.slug} ${reader.unsubscribeToken}`).digest('hex');
  return {
    id: `${hash.slice(0, 32)}.list`,
    to: { name: '', address: reader.email },
    replyTo: content.shared.vendor.email.sales,
    subject: title,
    headers: {
      ...unsubscribeHeaders(unsubscribe.href),
      'List-Id': `<${content.list}.${new URL(content.siteUrl).hostname}>`,
      Precedence: 'bulk',
    },
    paragraphs: [
      title,
      description,
      `${read.label}:\n${read.href}`,
      `${reason}\n${unsubscribe.label}: ${unsubscribe.href}`,
      `${sender}\n${privacy.label}: ${privacy.href}`,
    ],
    html: htmlOf(texts, paletteOf(content.shared.brand.colour)),
  };
}

function htmlOf(texts: ReturnType<typeof textsOf>, colour: Palette): string {
  const { name, title, description, about, read, reason, unsubscribe, privacy, sender } = texts;
  const body = (
    <>
      <p style={{ margin: 0, color: colour.muted, fontSize: 13 }}>{about}</p>
      <h1 style={{ margin: '10px 0 0', fontSize: 26, lineHeight: 1.2 }}>{title}</h1>
      <p style={{ margin: '14px 0 24px', fontSize: 17, lineHeight: 1.5 }}>{description}</p>
      <MailButtons links={[read]} colour={colour} />
    </>
  );
  const footer = (
    <>
      {reason}
      <br />
      <a href={unsubscribe.href} style={{ color: colour.ink }}>
        {unsubscribe.label}
      </a>
      {' · '}
      <a href={privacy.href} style={{ color: colour.ink }}>
        {privacy.label}
      </a>
      <br />
      {sender}
    </>
  );
  return htmlMail({ title, name, colour, body, footer });
}
