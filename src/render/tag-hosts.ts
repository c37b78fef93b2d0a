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
/** Without Google signals, which the tag is told to leave off. */
const google: Hosts = { script: [googleTag], img: googleReports, connect: googleReports };

/** Its pixel is redirected through several of these, and each step must be allowed. */
const linkedInReports = [
  'https://*.ads.linkedin.com',
  'https://www.linkedin.com',
  'https://p.adsymptotic.com',
  'https://sjs.bizographics.com',
  'https://*.linkedin.oribi.io',
];
const linkedIn: Hosts = { script: ['https://snap.licdn.com'], img: linkedInReports, connect: linkedInReports };

/** SalesIQ is served from one of Zoho's data centres, and reports to others of its hosts there. */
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

/** The hosts that the tags which are set need. Those that an admin adds can be reported to, but serve no script. */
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
