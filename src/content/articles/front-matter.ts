import { z } from 'zod';
import { type Data, textIn } from '../data';
import { flag, formId, group, isSafeLink, line, list, number, paragraph } from '../fields';
import { tagName } from '../kinds/tags';
import { pictureFile } from '../media';
import { oldAddresses } from '../old-addresses';
import { question } from '../parts';
import type { RichNode } from '../rich-text/schema';
import { dayOf, moment } from './dates';

/** What `cta.to` may say in place of an address. */
const namedPages: Record<string, string> = {
  home: '/',
  why: '/why-{slug}',
  products: '/products',
  xdr: '/products/{slug}xdr',
  auraxp: '/products/auraxp',
  ishwar: '/products/ishwar',
  solutions: '/solutions',
  enterprise: '/solutions/enterprise',
  smb: '/solutions/smb',
  government: '/solutions/government',
  partners: '/partners',
  mssp: '/partners/mssp',
  reseller: '/partners/reseller',
  technology: '/partners/technology',
  blog: '/blogs',
  about: '/about',
  careers: '/careers',
  contact: '/contact',
  caseStudies: '/case-studies',
  privacy: '/privacy-policy',
  terms: '/terms-of-service',
  datasheet: '/datasheet.html',
  getStarted: '/get-started',
  tour: '/tour',
  roi: '/roi',
  trust: '/trust',
  securityTxt: '/.well-known/security.txt',
  authCallback: '/auth/callback',
  identity: '/agent-k9-technology',
};

/** Where `cta.to` leads. A lead from the contact page records the article as its topic. */
export function addressOf(to: string, title: string, siteSlug: string): string {
  if (to === 'contact') return `${namedPages.contact}?${new URLSearchParams({ topic: title })}`;
  return namedPages[to]?.replace('{slug}', siteSlug) ?? to;
}

const distinct = (list: unknown[]) => new Set(list).size === list.length;
const oneLine = (text: string) => text.replace(/\s+/g, ' ');

const cta = group('Closing call to action', {
  heading: line('Heading'),
  text: paragraph('Text'),
  label: line('Button text').optional(),
  to: line('Leads to')
    .refine(
      (to) => Object.hasOwn(namedPages, to) || isSafeLink(to),
      `must be an address such as /tour, or one of: ${Object.keys(namedPages).join(', ')}`,
    )
    .meta({ title: 'Leads to', control: 'link' })
    .optional(),
  forms: list('Forms to open', formId('Form')).optional(),
}).refine(
  ({ label, to, forms }) => (label || to ? label && to : forms),
  'needs a button: either its text (label) and where it leads (to), or a form to open (forms)',
);

/** The places on the front of the blog index. */
export const frontPlaces = 5;

export const articleLimits = { title: 200, description: 300, tags: 100 };

/** Search results show about this many characters. */
const shownInSearch = { title: 70, description: 160 };

/** What could be better in an article's fields, and does not stop it from being published. */
export const articleAdvice = (data: Data) =>
  Object.entries(shownInSearch).flatMap(([field, most]) =>
    (textIn(data, field)?.length ?? 0) > most
      ? { field: [field], message: `is longer than the ${most} characters that search results show` }
      : [],
  );

export const frontMatterSchema = group('Article', {
  title: line('Title', { max: articleLimits.title }).overwrite(oneLine),
  description: paragraph('Description', {
    max: articleLimits.description,
    help: 'For cards and search engines.',
  }).overwrite(oneLine),
  published: moment('Date shown', 'A future date does not hold the article back.'),
  updated: moment('Updated').optional(),
  sampleData: flag('Its examples use sample data', 'One line above the article says so.'),
  draft: flag('Draft', 'A draft appears nowhere on the site.'),
  publishAt: moment('Hold back until', 'A day alone begins at midnight in India.').optional(),
  author: line('Author')
    .meta({ title: 'Author', description: 'The research team, unless set.', control: 'document', of: 'authors' })
    .optional(),
  cover: pictureFile('Cover', 'A pattern is drawn, unless set.').optional(),
  front: number('Place on the index', {
    min: 1,
    max: frontPlaces,
    help: '1 is featured. An article that has the place moves down.',
  })
    .int('must be a whole number')
    .optional(),
  tags: list('Tags', tagName().overwrite(oneLine), { min: 0, max: articleLimits.tags })
    .refine(distinct, 'names a tag twice')
    .default([]),
  related: list('Related articles', line('Article').meta({ title: 'Article', control: 'article' }), { min: 0, max: 3 })
    .refine(distinct, 'names an article twice')
    .default([]),
  cta: cta.optional(),
  faq: list('Questions', question, { min: 0 }).default([]),
  oldAddresses,
}).refine(({ published, updated = published }) => dayOf(updated) >= dayOf(published), {
  path: ['updated'],
  error: 'is before "published"',
});

/** A whole article, for whatever walks a document by its schema. `readArticle` checks the body. */
export const articleSchema = frontMatterSchema.safeExtend({
  body: z.custom<RichNode[]>(Array.isArray).meta({ title: 'Text', control: 'rich-text' }),
});

export type FrontMatter = z.output<typeof frontMatterSchema>;
