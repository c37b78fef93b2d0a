import type { Source } from '../forms/source';
import { foldText } from '../store/keys';

/** The bucket for every name that is not counted separately. */
export const otherName = '(other)';
export const nameLimit = 100;

/** Totals are kept after erasure and retention, so they must never contain anything like an email address. */
const anonymous = (name: string) => (/(@|%40).*\./.test(name) ? otherName : name);

/** Views and leads are counted under the same keys, so that conversion rates can be calculated. */
export const pageKey = (page = '') =>
  anonymous(
    page
      .replace(/[?#].*/s, '')
      .replace(/^https?:\/\/[^/]*\/?/, '/')
      .replace(/(?<=.)\/$/, ''),
  );

/** Normalises a name, so that `Jan-Webinar`, `jan_webinar` and `Jan Webinar` share one key. It is idempotent. */
export const campaignKey = (name = '') =>
  anonymous(foldText(name.slice(0, 500).replace(/\p{Cf}/gu, '')))
    .replace(/(?:[\s_+\p{Pd}]|%20)+/gu, '-')
    .slice(0, nameLimit)
    .replace(/^-|-$/g, '')
    .toWellFormed();

/** The link's `utm_source`, or else the host name of the referrer. */
const sourceKey = ({ utm_source, referrer = '' }: Source) =>
  campaignKey(utm_source) || campaignKey(URL.parse(referrer)?.hostname.replace(/^www\./, ''));

export const originOf = (source: Source) => ({
  path: pageKey(source.page),
  campaign: campaignKey(source.utm_campaign),
  source: sourceKey(source),
});
