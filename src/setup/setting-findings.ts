import { isExample } from '../lib/example-address';
import { counted } from '../lib/wording';
import { realOrigin } from '../publishing/public-address';
import type { Settings } from '../settings/settings';
import type { CheckedSite } from './checked-site';
import { type Finding, onScreen } from './finding';

export function addressFindings({ content: { vendor }, at }: CheckedSite, { siteUrl }: Settings): Finding[] {
  const about = { group: 'company', blocks: true, place: at('vendor.yaml', 'url') } as const;
  const inPages = isExample(vendor.url) ? realOrigin(siteUrl) : realOrigin(vendor.url);
  if (!inPages) {
    const text = `Search engines and shared links are told that it is ${vendor.url}.`;
    return [{ ...about, title: 'The site does not know its public address', text }];
  }
  if (!siteUrl || siteUrl === inPages) return [];
  const text = `Pages say ${inPages}, but links in mail begin with ${siteUrl}. Change the first here, or have whoever runs the server change or remove SITE_URL.`;
  return [{ ...about, title: 'The site has two public addresses', text }];
}

/** `days` is the period after which leads are purged, if they are. */
export function retentionFindings({ content, at }: CheckedSite, settings: Settings, days?: number): Finding[] {
  const stated = content.vendor.legal.retentionDays;
  if (days === stated) return [];
  const actual = days ? `they are deleted after ${days}` : 'none is ever deleted';
  return [
    {
      group: 'legal',
      blocks: true,
      title: `The privacy policy says that leads are kept for ${counted(stated, 'day')}, but ${actual}`,
      ...(settings.retentionDays
        ? {
            text: 'Change the policy’s period, or have whoever runs the server change RETENTION_DAYS.',
            place: at('vendor.yaml', 'legal', 'retentionDays'),
          }
        : { text: 'Choose the period, and agree to it. Until then, nothing changes.', place: onScreen('privacy') }),
    },
  ];
}
