import type { TourWords } from '../../content/words/tour';
import { fill } from '../../lib/placeholders';
import { DialogLink } from '../lead-form/dialog-link';
import { positionIn } from './position';
import type { Mode } from './simulate';
import { useQueryString } from './use-query-string';

export interface DemoRequestProps {
  label: string;
  form: string;
  placement: string;
  page: string;
  search: string;
  /** The attacks' names, by id. */
  attacks: [id: string, name: string][];
  startingMode: Mode;
  words: Pick<TourWords, 'modes' | 'topic' | 'attached'>;
}

/** A link that requests a demo of the attack and mode in the current URL. */
export function DemoRequest({ search, attacks, startingMode, words, ...link }: DemoRequestProps) {
  const names = new Map(attacks);
  const { attack, mode } = positionIn(useQueryString(search), [...names.keys()], startingMode);
  const topic = fill(words.topic, { attack: names.get(attack) ?? '', mode: words.modes[mode].name.toLowerCase() });
  return <DialogLink {...link} topic={topic} text={fill(words.attached, { topic })} className="button" />;
}
