import { type Tracking, tagsOf, trackersOf } from '../content/tracking';

export type Hosts = Partial<Record<'script' | 'style' | 'img' | 'font' | 'connect' | 'frame', string[]>>;

const googleTag = 'https://*.googletagmanager.com';
const googleReports = [
  googleTag,
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
  'https://analytics.google.com',
  'https://www.google.com',
];
/** The hosts for Google signals are left out, because the tag is configured with that feature off. */
const google: Hosts = { script: [googleTag], img: googleReports, connect: googleReports };

/** LinkedIn's pixel is redirected through several of these hosts, and the policy must allow each. */
const linkedInReports = [
  'https://*.ads.linkedin.com',
  'https://www.linkedin.com',
  'https://p.adsymptotic.com',
  'https://sjs.bizographics.com',
  'https://*.linkedin.oribi.io',
];
const linkedIn: Hosts = { script: ['https://snap.licdn.com'], img: linkedInReports, connect: linkedInReports };

/** The hosts of Zoho SalesIQ in one data centre. `centre` is the end of their domain, such as `in` or `com`. */
function salesIq(centre: string): Hosts {
  const own = [`https://salesiq.zoho.${centre}`, `https://salesiq.zohopublic.${centre}`];
  const files = ['https://*.zohocdn.com', `https://*.zohostatic.${centre}`];
  const all = [...own, ...files];
  return {
    script: all,
    style: files,
    font: files,
    img: all,
    connect: [...all, `wss://vts.zohopublic.${centre}`],
    frame: own,
  };
}

function crm(address: string): Hosts[] {
  const { origin, hostname } = new URL(address);
  const centre = /^salesiq\.zoho(?:public)?\.([a-z.]+)$/.exec(hostname)?.[1];
  return [{ script: [origin], img: [origin], connect: [origin] }, centre ? salesIq(centre) : {}];
}

/** The hosts that the configured tags need. Hosts that an admin adds may receive data, but may not serve scripts. */
export function tagHosts(vendor: Tracking): Hosts[] {
  if (trackersOf(vendor).length === 0) return [];
  const tags = tagsOf(vendor);
  const others = vendor.adPlatforms?.otherHosts;
  return [
    ...(tags.crm ? crm(tags.crm) : []),
    tags.ga4 ? google : {},
    tags.linkedIn ? linkedIn : {},
    { img: others?.filter((host) => /^https/i.test(host)), connect: others },
  ];
}
