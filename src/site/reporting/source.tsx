import type { Duty } from '../../content/kinds/duties';
import { Chip } from '../ui/chip';
import type { Wording } from './wording';

const signals = { primary: 'safe', secondary: 'accent', unconfirmed: 'threat' } as const;

export const Grade = ({ grade, wording }: { grade: Duty['grade']; wording: Wording }) => (
  <Chip label={wording.words.grades[grade].label} signal={signals[grade]} />
);

/** A duty's legal source. The link opens a new tab, because leaving the page would lose the answers. */
export function Source({ duty: { source, href, grade }, wording }: { duty: Duty; wording: Wording }) {
  return (
    <>
      <span className="mr-1">
        {href ? (
          <a href={href} target="_blank" rel="noreferrer" className="link">
            {source}
          </a>
        ) : (
          source
        )}
      </span>{' '}
      <Grade grade={grade} wording={wording} />
    </>
  );
}
