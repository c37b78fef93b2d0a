import { trackersOf } from '../../content/tracking';
import { fill } from '../../lib/placeholders';
import { useSite } from '../context';

/** Returns the configured trackers, and a function that replaces `{trackers}` in a text with their names. */
export function useTrackers() {
  const { vendor, words, lang } = useSite();
  const trackers = trackersOf(vendor);
  const names = new Intl.ListFormat(`${lang}-IN`).format(trackers.map((name) => words.tracking.trackers[name]));
  return { trackers, withNames: (text: string) => fill(text, { trackers: names }) };
}
