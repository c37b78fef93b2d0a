import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { ArticleSummary } from '../content/articles/library';
import type { Shared } from '../content/content';
import { offBlogTag } from '../content/kinds/tags';
import { listPhrase } from '../content/list-names';
import { type Palette, paletteOf } from '../content/palette';
import { perObject } from '../lib/memo';
import { htmlMail, MailButtons } from '../mail/layout';
import type { MailMessage } from '../mail/smtp';
import type { Served } from '../publishing/served';
import { articlePath } from '../site/blog/addresses';
import type { ListId, Mailing } from '../store/mail-schema';
import { wholeArticle } from './article-mail/whole-article';
import { unsubscribeHeaders, unsubscribePath } from './subscription-links';

interface Subject {
  article: ArticleSummary;
  list: ListId;
  shared: Shared;
  siteUrl: string;
}

/** What every copy of a mailing has in common. Its texts have the sample reader's unsubscribe link. */
export interface MailingContent extends Subject {
  html: string;
  paragraphs: string[];
  /** The article is too long for a mail, which ends with a link to the rest. */
  isCut: boolean;
}

interface Reader {
  email: string;
  unsubscribeToken: string;
}

/** The recipient of a preview or a test mail. The token matches no subscriber, so the link unsubscribes nobody. */
export const sampleReader = (email = ''): Reader => ({ email, unsubscribeToken: '0'.repeat(32) });

const samplePath = unsubscribePath(sampleReader().unsubscribeToken);

/** A mail is written once for all its copies, and again only after a publish. */
const writtenFor = perObject((_: Served) => new LRUCache<string, MailingContent>({ max: 20 }));

/** Returns undefined when the article is not published. */
export function mailingContentOf(
  served: Served,
  { article: slug, list, whole }: Mailing & { whole?: boolean | 0 | 1 },
  siteUrl: string,
): MailingContent | undefined {
  const { articles, shared } = served.snapshot;
  const article = articles.find((each) => each.slug === slug);
  if (!article) return;
  const [written, key] = [writtenFor(served), JSON.stringify([article, list, Boolean(whole), siteUrl])];
  if (written.has(key)) return written.get(key);

  const subject = { article, list, shared, siteUrl };
  const body = whole ? wholeArticle(served, slug, { siteUrl, linkTo: (href) => linkIn(subject, href) }) : undefined;
  // Copies wait rather than go without the text that was chosen. It is there again once the site has been rendered.
  if (whole && !body) return;
  const texts = textsOf(subject, body);
  const html = htmlOf(texts, paletteOf(shared.brand.colour));
  const content = { ...subject, html, paragraphs: paragraphsOf(texts), isCut: body?.rest !== undefined };
  written.set(key, content);
  return content;
}

/** One reader's copy. Only its unsubscribe link differs from any other's, so nothing in it can track an opening. */
export function mailingMessage(content: MailingContent, reader: Reader): MailMessage & { html: string } {
  const { article, list, shared, siteUrl } = content;
  const ownPath = unsubscribePath(reader.unsubscribeToken);
  const withOwnLink = (text: string) => text.replaceAll(samplePath, ownPath);
  const hash = createHash('sha256').update(`${article.slug} ${reader.unsubscribeToken}`).digest('hex');
  return {
    id: `${hash.slice(0, 32)}.list`,
    to: { name: '', address: reader.email },
    replyTo: shared.vendor.email.sales,
    subject: article.title,
    headers: {
      ...unsubscribeHeaders(siteUrl + ownPath),
      'List-Id': `<${list}.${new URL(siteUrl).hostname}>`,
      Precedence: 'bulk',
    },
    paragraphs: content.paragraphs.map(withOwnLink),
    html: withOwnLink(content.html),
  };
}

/** Makes a link absolute. One to a page of the site names the mailing, never the person, for the report to count. */
function linkIn({ article, list, siteUrl }: Subject, href: string): string {
  const url = URL.parse(href, siteUrl + articlePath(article.slug));
  if (!url) return href;
  const isOwnPage = url.origin === new URL(siteUrl).origin && !url.pathname.startsWith('/media/');
  if (isOwnPage && !url.search.includes('utm_'))
    for (const [name, value] of Object.entries({ utm_source: list, utm_medium: 'email', utm_campaign: article.slug }))
      url.searchParams.set(name, value);
  return url.href;
}

function textsOf(subject: Subject, body: ReturnType<typeof wholeArticle>) {
  const { article, list, shared, siteUrl } = subject;
  const { vendor, menus } = shared;
  const [office] = vendor.offices;
  const readTime = offBlogTag(article, shared.tags) ? [] : [`${article.minutes} min read`];
  const isCut = body?.rest !== undefined;
  const label = isCut ? 'Read the rest' : body ? 'Read it on the site' : 'Read the article';
  return {
    name: vendor.name,
    title: article.title,
    description: article.description,
    about: [...article.tags.slice(0, 3), ...readTime].join(' · '),
    body,
    more: isCut ? ['This article is too long for one mail. It continues on our site.'] : [],
    read: { label, href: linkIn(subject, body?.rest ?? '') },
    reason: `You are getting this because this address is on ${listPhrase(shared, list)}.`,
    unsubscribe: { label: 'Unsubscribe', href: siteUrl + samplePath },
    privacy: { label: 'Privacy policy', href: new URL(menus.places.privacy, siteUrl).href },
    sender: [vendor.name, office?.street, office?.city, office?.region].filter(Boolean).join(', '),
  };
}

type Texts = ReturnType<typeof textsOf>;

const paragraphsOf = ({ title, description, body, more, read, reason, unsubscribe, privacy, sender }: Texts) => [
  title,
  description,
  ...(body?.paragraphs ?? []),
  ...more,
  `${read.label}:\n${read.href}`,
  `${reason}\n${unsubscribe.label}: ${unsubscribe.href}`,
  `${sender}\n${privacy.label}: ${privacy.href}`,
];

function htmlOf(texts: Texts, colour: Palette): string {
  const { name, title, description, about, more, read, reason, unsubscribe, privacy, sender } = texts;
  const body = (
    <>
      <p style={{ margin: 0, color: colour.muted, fontSize: 13 }}>{about}</p>
      <h1 style={{ margin: '10px 0 0', fontSize: 26, lineHeight: 1.2 }}>{title}</h1>
      <p style={{ margin: '14px 0 24px', fontSize: 17, lineHeight: 1.5 }}>{description}</p>
      {texts.body && (
        <div style={{ paddingTop: 24, borderTop: `1px solid ${colour.line}`, fontSize: 16, lineHeight: 1.55 }}>
          {texts.body.html}
          {more.length > 0 && <p style={{ margin: '24px 0 16px', fontWeight: 600 }}>{more}</p>}
        </div>
      )}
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
