import { withFigure } from '../../content/kinds/claims';
import { useSite } from '../context';

/** A note on how a figure was measured, if its claim has one. */
export function Measured({ note, className = 'mt-2' }: { note?: string; className?: string }) {
  const { words } = useSite();
  return (
    note && (
      <small className={`block text-xs font-normal text-muted ${className}`}>
        <b className="font-semibold">{words.blocks.measured}</b> {note}
      </small>
    )
  );
}

/** Footnotes on how figures were measured, for claims quoted inside sentences, where a note would not fit. */
export function MeasuredNotes({ ids = [], className }: { ids?: string[]; className: string }) {
  const noted = Object.entries(useSite().claims).filter(([id, { measured }]) => measured && ids.includes(id));
  return (
    noted.length > 0 && (
      <ul className={`grid gap-3 text-sm *:max-w-3xl ${className}`}>
        {noted.map(([id, claim]) => (
          <li key={id}>
            <b>{withFigure(claim).value}</b> {claim.label} <Measured note={claim.measured} className="mt-0.5" />
          </li>
        ))}
      </ul>
    )
  );
}
