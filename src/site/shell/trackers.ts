import { trackersOf } from '../../content/tracking';
import { fill } from '../../lib/placeholders';
import { useSite } from '../context';

/** Whether any tag is set, and a way to write `{trackers}` in a text as those who would see the visitor. */
export function useTrackers() {
  const { vendor, words, lang } = useSite();
  const trackers = trackersOf(vendor);
  const names = new Intl.ListFormat(`${lang}-IN`).format(trackers.map((name) => words.tracking.trackers[name]));
  return { trackers, withNames: (text: string) => fill(text, { trackers: names }) };
}
