import { publicAddress } from '../publishing/public-address';
import type { Site } from '../publishing/site';
import type { Settings } from '../settings/settings';

export interface SiteAddresses {
  /** For whatever leaves the site, such as mail: the public address, or else the listening one. */
  siteUrl(): string;
  /** For the desk's links to the site, which must work before the company's name points at this server. */
  viewUrl(): string;
  /** Call it with the Host of each public request. */
  noteHost(host: string): void;
}

export function siteAddresses(settings: Settings, site: Site, listeningUrl: () => string): SiteAddresses {
  const siteUrl = () => publicAddress(settings, site.shared().vendor) ?? listeningUrl();
  /** The company's address, once a request has come by that name and so shown that it leads here. */
  let reached: string | undefined;
  return {
    siteUrl,
    viewUrl: () => settings.siteUrl ?? (reached === siteUrl() ? reached : listeningUrl()),
    noteHost(host) {
      if (siteUrl().endsWith(`//${host}`)) reached = siteUrl();
    },
  };
}
