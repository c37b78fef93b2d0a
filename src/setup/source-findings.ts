import { timeOf } from '../content/articles/dates';
import { counted } from '../lib/wording';
import type { CheckedSite } from './checked-site';
import type { Finding } from './finding';

const monthsBetweenReviews = 6;

/** Reports an overdue review of the reporting duties, because the rules change and visitors rely on these deadlines. */
export function dutyFindings({ content: { duties, pages }, at }: CheckedSite, now: Date): Finding[] {
  if (!Object.values(pages).some(({ blocks }) => blocks.some(({ type }) => type === 'incident-reporting'))) return [];
  const { reviewed } = duties;
  const about = { group: 'legal', blocks: true, place: at('duties.yaml', 'reviewed') } as const;
  if (timeOf(reviewed) > now.getTime())
    return [{ ...about, title: `The reporting duties claim a review on ${reviewed}, which has not come yet` }];

  const stale = new Date(reviewed);
  const day = stale.getUTCDate();
  stale.setUTCMonth(stale.getUTCMonth() + monthsBetweenReviews);
  // Six months after 31 August overflows into March, so go back to the last day of February.
  if (stale.getUTCDate() !== day) stale.setUTCDate(0);
  if (now < stale) return [];
  const title = `The reporting duties were last reviewed on ${reviewed}, six months ago or more`;
  return [{ ...about, title, text: 'Read each against its source, then change the date.' }];
}

export function linkFindings({ content, at }: CheckedSite): Finding[] {
  const { length } = content.unopenedLinks.links;
  const title = `Nobody has opened ${counted(length, 'cited link')} on the live web`;
  const text = 'Only copies or reports of them were read. Open each, then take it off the list.';
  return length ? [{ group: 'content', blocks: false, title, text, place: at('unopened-links.yaml') }] : [];
}
