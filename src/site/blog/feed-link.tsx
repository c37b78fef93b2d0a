import { useSite } from '../context';
import { feedPath } from './addresses';

/** Lets a feed reader find the feed from the page's address. */
export const FeedLink = () => (
  <link rel="alternate" type="application/rss+xml" title={useSite().vendor.name} href={feedPath} />
);
