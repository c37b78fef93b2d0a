import { timeOf } from '../content/articles/dates';
import type { Content } from '../content/content';
import type { Finding } from './finding';

const monthsBetweenReviews = 6;

/** Reports an overdue review of the reporting duties, because the rules change and visitors rely on these deadlines. */
export function dutyFindings({ duties: { reviewed }, pages }: Pick<Content, 'duties' | 'pages'>, now: Date): Finding[] {
  if (!Object.values(pages).some(({ blocks }) => blocks.some(({ type }) => type === 'incident-reporting'))) return [];
  const place = { where: 'duties.yaml, reviewed', at: { file: 'duties.yaml', field: ['reviewed'] } };
  if (timeOf(reviewed) > now.getTime())
    return [{ problem: `The reporting duties claim a review on ${reviewed}, which has not come yet.`, ...place }];

  const stale = new Date(reviewed);
  const day = stale.getUTCDate();
  stale.setUTCMonth(stale.getUTCMonth() + monthsBetweenReviews);
  // Six months after 31 August overflows into March, so go back to the last day of February.
  if (stale.getUTCDate() !== day) stale.setUTCDate(0);
  if (now < stale) return [];
  const problem = `The reporting duties were last reviewed on ${reviewed}, six months ago or more. Read each against its source, then change the date.`;
  return [{ problem, ...place }];
}

/** Warns of cited links that nobody has opened. This does not block a launch. */
export function linkWarnings({ unopenedLinks: { links } }: Pick<Content, 'unopenedLinks'>): Finding[] {
  const count = links.length === 1 ? '1 cited link has' : `${links.length} cited links have`;
  const problem = `${count} never been opened on the live web: only copies or reports of them were read. Open each, then take it off the list.`;
  return links.length ? [{ problem, where: 'unopened-links.yaml' }] : [];
}
