import { useSite } from '../context';
import { Figure, type FigureProps } from './figure';

/** The frame of a drawing. The default caption says that it is an illustration, not a screenshot. */
export function Illustration({ caption, ...figure }: FigureProps) {
  const { words } = useSite();
  return <Figure {...figure} caption={caption ?? words.shell.illustration} />;
}
