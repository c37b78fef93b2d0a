import type { Shared } from '../content/content';
import type { Connections } from '../delivery/connections/connections';
import { isExample } from '../lib/example-address';
import type { Settings } from '../settings/settings';
import { destinationFindings } from './destination-findings';
import type { Finding } from './finding';

/** Reports settings that would lose leads, mislead visitors or contradict the privacy policy. */
export function settingFindings(settings: Settings, connections: Connections, shared: Shared): Finding[] {
  const site = shared.vendor;
  const { siteUrl, retentionDays } = settings;
  const mail = connections.mail();
  const findings = destinationFindings(connections.destinations(), shared);

  if (retentionDays !== site.legal.retentionDays) {
    const actual = retentionDays ? `they are purged after ${retentionDays}` : 'nothing is purged';
    findings.push({
      problem: `The privacy policy says that leads are kept for ${site.legal.retentionDays} days, but ${actual}.`,
      where: 'RETENTION_DAYS, or vendor.yaml, legal.retentionDays',
    });
  }
  if (siteUrl !== new URL(site.url).origin) {
    findings.push({
      problem: `Mail links, the origin check and HSTS use ${siteUrl ?? 'the listening address'}, but pages say ${site.url}.`,
      where: 'SITE_URL',
    });
  }

  const addresses = {
    MAIL_FROM: mail && [mail.from],
    SALES_EMAIL: mail?.sales,
    CAREERS_EMAIL: mail?.careers,
    ALERT_EMAIL: mail?.alerts !== mail?.sales ? mail?.alerts : [],
  };
  for (const [where, list = []] of Object.entries(addresses)) {
    for (const { address } of list)
      if (isExample(address)) findings.push({ problem: `${address} is an example address.`, where });
  }
  return findings;
}
