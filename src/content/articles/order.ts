import { perObject } from '../../lib/memo';
import { timeOf } from './dates';

interface Dated {
  slug: string;
  published: string;
}

const timeShown = perObject(({ published }: Dated) => timeOf(published));

export const newestFirst = (a: Dated, b: Dated) => timeShown(b) - timeShown(a) || (a.slug < b.slug ? -1 : 1);

/**
 * The order of the blog index: pinned articles in their places, and the rest, newest first, in the places left. If two
 * have one place, the older moves down.
 */
export function frontFirst<Article extends Dated & { front?: number }>(articles: Article[]): Article[] {
  const timed = articles.map((article) => ({ article, time: timeShown(article) }));
  const sorted = timed
    .sort((a, b) => b.time - a.time || newestFirst(a.article, b.article))
    .map(({ article }) => article);
  const ordered = sorted.filter(({ front }) => !front);
  let place = -1;
  for (const pinned of sorted.filter(({ front }) => front).sort((a, b) => Number(a.front) - Number(b.front))) {
    place = Math.max(place + 1, Number(pinned.front) - 1);
    ordered.splice(place, 0, pinned);
  }
  return ordered;
}

/**
 * Creates the function that finds the articles nearest in date to one, among those that share a tag with it, newest
 * first. So every article is linked from others, and a new one changes only a few pages however large the blog is.
 */
export function nearestByTag<Article extends Dated & { tags: string[] }>(articles: Article[], count: number) {
  const byTag = new Map<string, Article[]>();
  for (const article of articles.toSorted(newestFirst))
    for (const tag of article.tags) byTag.get(tag)?.push(article) ?? byTag.set(tag, [article]);
  const places = new Map([...byTag].map(([tag, list]) => [tag, new Map(list.map((each, at) => [each, at]))]));

  return (article: Article): Article[] => {
    const time = timeShown(article);
    const near: { other: Article; days: number; steps: number }[] = [];
    for (const tag of article.tags) {
      // An article that is not out yet has no place, and counts as the newest.
      const at = places.get(tag)?.get(article) ?? -1;
      for (let steps = 1; steps <= count; steps++)
        for (const other of [byTag.get(tag)?.[at - steps], byTag.get(tag)?.[at + steps]])
          if (other) near.push({ other, days: Math.abs(timeShown(other) - time), steps });
    }
    near.sort((a, b) => a.steps - b.steps || a.days - b.days);
    return [...new Set(near.map(({ other }) => other))].slice(0, count).sort(newestFirst);
  };
}
