import { createHash } from 'node:crypto';
import type { FieldPath } from '../content/fault';
import type { Vendor } from '../content/kinds/vendor';
import { isExample } from '../lib/example-address';
import type { Finding } from './finding';

// The default name is stored as a hash, so that the build of a renamed site does not contain it.
const defaultNameHash = '77ff5ed3ece40010';
const file = 'vendor.yaml';
const dayMs = 86_400_000;
const expiryWarningDays = 30;

const atKey = (key: string, problem: string, ...within: FieldPath): Finding => ({
  problem,
  where: `${file}, ${key}`,
  at: { file, field: [...key.split('.'), ...within] },
});

/** Reports the vendor's facts that are still samples, unreviewed or out of date. */
export function vendorFindings(site: Vendor, now: Date): Finding[] {
  return [
    ...nameFindings(site),
    ...addressFindings(site),
    ...blankFindings(site),
    ...legalFindings(site),
    ...expiryFindings(site, now),
  ];
}

function nameFindings({ name, keepDefaultName }: Vendor): Finding[] {
  const isDefault = createHash('sha256').update(name.trim().toLowerCase()).digest('hex').startsWith(defaultNameHash);
  if (!isDefault || keepDefaultName) return [];
  return [atKey('name', `${name} is the default name. Change it, or mark it as really yours (keepDefaultName).`)];
}

function addressFindings({ url, email, social, leaders, bookingUrl, analyticsScriptUrl }: Vendor): Finding[] {
  const addresses = [
    ...Object.entries({ url, bookingUrl, analyticsScriptUrl }),
    ...Object.entries(email).map(([key, address]) => [`email.${key}`, address] as const),
    ...Object.entries(social).map(([key, address]) => [`social.${key}`, address] as const),
    ...leaders.map(({ profileUrl }) => ['leaders', profileUrl] as const),
  ];
  return addresses
    .filter(([, address]) => isExample(address))
    .map(([key, address]) => atKey(key, `${address} is an example address.`));
}

function blankFindings(site: Vendor): Finding[] {
  const unnamed = site.leaders.flatMap(({ name, role }, index) =>
    name.trim() ? [] : atKey('leaders', `The ${role} has no name.`, index, 'name'),
  );
  const unnumbered = (['certifications', 'recognitions'] as const).flatMap((key) =>
    site[key].flatMap(({ name, identifier }, index) => {
      const problem = `${name} has a blank sample identifier. Fill it in, or remove the entry if you do not hold it.`;
      return identifier.trim() ? [] : atKey(key, problem, index, 'identifier');
    }),
  );
  return [...unnamed, ...unnumbered];
}

function legalFindings({ legal }: Vendor): Finding[] {
  if (legal.reviewed) return [];
  return [
    'The privacy policy and terms have not had a legal review.',
    'For that review: the policy sets a minimum age of 16, but the DPDP Act treats anyone under 18 as a child.',
    `For that review: the policy keeps data for ${legal.retentionDays} days, but DPDP Rules 6(1)(e) and 8(3) ask for a year's retention, with disputed scope.`,
  ].map((problem) => atKey('legal.reviewed', problem));
}

function expiryFindings({ securityTxtExpires }: Vendor, now: Date): Finding[] {
  const daysLeft = (Date.parse(securityTxtExpires) - now.getTime()) / dayMs;
  if (daysLeft > expiryWarningDays && daysLeft < 365) return [];
  const problem = `security.txt expires on ${securityTxtExpires}. Set a date (YYYY-MM-DD) more than ${expiryWarningDays} days and less than a year ahead.`;
  return [atKey('securityTxtExpires', problem)];
}
