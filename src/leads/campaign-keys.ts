import type { Source } from '../forms/source';
import { foldText } from '../store/keys';

/** Stands for every name that is not counted on its own. */
export const otherName = '(other)';
export const nameLimit = 100;

/** Totals outlive erasure and retention, so they must never hold what looks like an address. */
const anonymous = (name: string) => (/(@|%40).*\./.test(name) ? otherName : name);

/** Views and leads are counted under the same keys, so that one can be divided by the other. */
export const pageKey = (page = '') => anonymous(page.replace(/[?#].*/s, '').replace(/(?<=.)\/$/, ''));

/** One key for `Jan-Webinar`, `jan_webinar` and `Jan Webinar`. Folding a key again changes nothing. */
export const campaignKey = (name = '') =>
  anonymous(foldText(name.slice(0, 500).replace(/\p{Cf}/gu, '')))
    .replace(/(?:[\s_+\p{Pd}]|%20)+/gu, '-')
    .slice(0, nameLimit)
    .replace(/^-|-$/g, '')
    .toWellFormed();

/** The source that a link names, or else the site that the visitor came from. */
const sourceKey = ({ utm_source, referrer = '' }: Source) =>
  campaignKey(utm_source) || campaignKey(URL.parse(referrer)?.hostname.replace(/^www\./, ''));

export const originOf = (source: Source) => ({
  path: pageKey(source.page),
  campaign: campaignKey(source.utm_campaign),
  source: sourceKey(source),
});
