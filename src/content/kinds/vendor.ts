import { z } from 'zod';
import { slugOf } from '../../lib/slug';
import { date, flag, group, line, link, list, number } from '../fields';
import { yamlFile } from '../kind';
import { pictureFile } from '../media';
import { phoneLink } from '../phone';
import { adPlatforms } from '../tracking';

/** Names the routes /why-<slug> and /products/<slug>xdr. Here an apostrophe separates words, as in `/why-d-souza`. */
export const vendorSlug = (name: string) => slugOf(name.replace(/['’]/g, ' '));

/** The letter that stands for a company that has a logo but no icon. */
export const initialOf = (name: string) => vendorSlug(name)?.[0]?.toUpperCase();

const mayBeEmpty = (title: string, help?: string) => z.string().trim().default('').meta({ title, description: help });

const isWebAddress = (value: string) => /^https?:\/\//i.test(value) && URL.canParse(value);

const webAddress = (title: string, help?: string) =>
  mayBeEmpty(title, help).refine((value) => !value || isWebAddress(value), 'must begin with https://, or be empty');

const mailbox = (title: string) =>
  line(title, { untranslated: true }).regex(/^[^\s@]+@[^\s@]+$/, 'must be one email address');

const phone = line('Phone number', {
  max: 40,
  untranslated: true,
  help: 'Shown as you type it. Begin with + and the country code, so that it also works from abroad.',
}).refine(phoneLink, 'must be one phone number, in digits');

const underAttack = group(
  '“Under attack?” link',
  { phone: phone.optional(), href: link('Leads to').optional() },
  'For emergencies. It stands above every page, in the footer and in the menu on a phone.',
)
  .refine(({ phone, href }) => !phone !== !href, 'needs either a phone number or a link (href), and not both')
  .meta({ either: { 'Calls a number': ['phone'], 'Opens a page': ['href'] } });

const credential = group('Credential', {
  name: line('Name'),
  scope: mayBeEmpty('What it covers'),
  identifier: mayBeEmpty('Number', 'Shown as a blank sample until it is set.'),
});

const schema = group('Company', {
  name: line('Name', { max: 100, untranslated: true }).refine(
    vendorSlug,
    'needs a Latin letter or digit, because routes are made from it',
  ),
  keepDefaultName: flag('The name that the site came with is really ours'),
  url: line('Public address', {
    untranslated: true,
    help: 'For links in pages and mail. If the server was set up with your address, it is used in place of the example.',
  }).refine(isWebAddress, 'must begin with https://'),
  copyrightYear: number('Copyright year'),
  email: group('Email addresses', {
    sales: mailbox('Sales'),
    careers: mailbox('Careers'),
    privacy: mailbox('Privacy'),
    security: mailbox('Security'),
  }),
  phone: phone.optional(),
  underAttack: underAttack.optional(),
  offices: list(
    'Offices',
    group('Office', { city: line('City'), region: mayBeEmpty('State'), street: mayBeEmpty('Street address') }),
    { min: 0 },
  ),
  leaders: list(
    'Leaders',
    group('Leader', {
      role: line('Role'),
      name: mayBeEmpty('Name', 'Without one, the leader is labelled as a sample.'),
      photo: pictureFile('Photo', 'It is cut to a square.').optional(),
      profileUrl: webAddress('Profile'),
    }),
    { min: 0 },
  ),
  certifications: list('Certifications', credential, { min: 0 }),
  recognitions: list('Recognitions', credential, { min: 0 }),
  social: z.record(z.string(), webAddress('Address', 'An empty link is left out.')).meta({ title: 'Social links' }),
  bookingUrl: webAddress(
    'Booking page',
    'Offered after every sales form, unless the lead’s owner has their own. The expert button opens it too.',
  ),
  analyticsScriptUrl: webAddress("The CRM's tracking script"),
  adPlatforms: adPlatforms.optional(),
  legal: group('Legal pages', {
    privacyUpdated: date('Privacy policy last updated'),
    termsUpdated: date('Terms last updated'),
    retentionDays: number('Days for which leads are kept', {
      help: 'What the privacy policy says. An admin makes it true under Settings › Personal data.',
    }),
    reviewed: flag('A lawyer has read both pages'),
  }),
  securityTxtExpires: date('security.txt expires', 'Less than a year ahead, as RFC 9116 asks.'),
});

export type Vendor = z.output<typeof schema>;

function placeholders({ name, url, email, phone, offices, legal, copyrightYear }: Vendor) {
  const cities = offices.map(({ city }) => city);
  return {
    name,
    slug: vendorSlug(name) ?? '',
    host: new URL(url).host,
    ...Object.fromEntries(Object.entries(email).map(([use, address]) => [`email.${use}`, address])),
    ...(phone && { phone, phoneLink: `${phoneLink(phone)}` }),
    offices: offices.map(({ city, region }) => `${city}, ${region}`).join('; '),
    allCities: cities.join(' and '),
    anyCity: cities.join(' or '),
    firstCity: cities[0] ?? 'India',
    copyrightYear: `${copyrightYear}`,
    retentionDays: `${legal.retentionDays}`,
  };
}

export const vendor = {
  ...yamlFile('Company', 'vendor.yaml', schema),
  help: 'Name, addresses, phone number, “Under attack?” link, offices, leaders, certificates and legal dates',
  placeholders,
};
