import type { FieldPath } from '../content/fault';
import { isExample } from '../lib/example-address';
import { counted } from '../lib/wording';
import type { CheckedSite } from './checked-site';
import { type Finding, type Line, those } from './finding';

const file = 'vendor.yaml';
const dayMs = 86_400_000;
const expiryWarningDays = 30;

function exampleAddresses({ content: { vendor }, at }: CheckedSite): Line[] {
  const { email, social, leaders, bookingUrl, analyticsScriptUrl } = vendor;
  const addresses: [FieldPath, string][] = [
    ...Object.entries(email).map(([key, address]): [FieldPath, string] => [['email', key], address]),
    ...Object.entries(social).map(([key, address]): [FieldPath, string] => [['social', key], address]),
    ...leaders.map(({ profileUrl }, index): [FieldPath, string] => [['leaders', index, 'profileUrl'], profileUrl]),
    [['bookingUrl'], bookingUrl],
    [['analyticsScriptUrl'], analyticsScriptUrl],
  ];
  return addresses.flatMap(([field, title]) => (isExample(title) ? { title, place: at(file, ...field) } : []));
}

/** Reports the company's facts that are still examples, unreviewed or out of date. */
export function vendorFindings(site: CheckedSite, now: Date): Finding[] {
  const { content, at } = site;
  const { legal, bookingUrl, copyrightYear, securityTxtExpires } = content.vendor;
  const [first, ...others] = exampleAddresses(site);
  const daysLeft = (Date.parse(securityTxtExpires) - now.getTime()) / dayMs;
  return those([
    first && {
      group: 'company',
      blocks: true,
      title: `The site shows ${others.length ? `${others.length + 1} example addresses` : 'an example address'}`,
      text: 'Whatever visitors send there is lost.',
      place: first.place,
      items: [first, ...others],
    },
    !bookingUrl && {
      group: 'company',
      blocks: false,
      title: 'Add your booking page',
      text: 'Buyers can then book a meeting as soon as they have sent a form.',
      place: at(file, 'bookingUrl'),
    },
    copyrightYear < now.getFullYear() && {
      group: 'company',
      blocks: false,
      title: `The footer says © ${copyrightYear}`,
      place: at(file, 'copyrightYear'),
    },
    !legal.reviewed && {
      group: 'legal',
      blocks: true,
      title: 'No lawyer has read the privacy policy and the terms',
      text: `Ask about two points. The policy’s minimum age is 16, but the DPDP Act treats anyone under 18 as a child. It keeps data for ${counted(legal.retentionDays, 'day')}, but DPDP Rules 6(1)(e) and 8(3) ask for a year, with disputed scope.`,
      place: at(file, 'legal', 'reviewed'),
    },
    !(daysLeft > expiryWarningDays && daysLeft < 365) && {
      group: 'legal',
      blocks: true,
      title: `The contact details for security researchers expire on ${securityTxtExpires}`,
      text: `Set a date more than ${expiryWarningDays} days and less than a year ahead.`,
      place: at(file, 'securityTxtExpires'),
    },
  ]);
}
