import { type Data, textIn } from '../content/data';
import { isLoopback } from '../http/proxies';
import { isExample } from '../lib/example-address';
import type { Settings } from '../settings/settings';
import { listeningUrl } from '../settings/values';

// The site's address can be given as SITE_URL or as the company's Public address. Either stands in for the other.

/** The origin of an address, unless it is an example or leads only to this machine. */
export function realOrigin(address: string | undefined): string | undefined {
  const url = URL.parse(address ?? '');
  return url && !isExample(url.hostname) && !isLoopback(url.hostname.replace(/^\[|\]$/g, '')) ? url.origin : undefined;
}

/** The address for whatever leaves the site, such as links in mail. Undefined until one has been given. */
export const publicAddress = ({ siteUrl }: Pick<Settings, 'siteUrl'>, vendor: { url: string }) =>
  siteUrl ?? realOrigin(vendor.url);

/** The same, or else the listening address, for a command that does not listen itself. */
export const siteUrlOf = (settings: Settings, vendor: { url: string }) =>
  publicAddress(settings, vendor) ?? listeningUrl(settings.host, settings.port);

/** The company's document as pages are rendered from it. What is stored does not change, so SITE_URL can. */
export const withAddress = <Vendor extends Data>(vendor: Vendor, address: string | undefined): Vendor =>
  address && isExample(textIn(vendor, 'url') ?? '') ? { ...vendor, url: address } : vendor;
