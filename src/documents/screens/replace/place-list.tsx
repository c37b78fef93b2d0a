import { Link } from 'react-router';
import type { Outputs } from '../../../desk/ui/api';
import { formatCount } from '../../../desk/ui/format';
import { groupBy } from '../../../lib/group-by';
import { Chip } from '../../../site/ui/chip';
import { editPath } from '../site';
import type { Ticks } from './use-ticks';

export type Found = Outputs['replace']['places'];

interface ListProps {
  found: Found;
  /** Undefined while the screen is used only to find. */
  replacement?: string;
  ticks: Ticks;
}

/** One page of places, under their documents. */
export function PlaceList({ found, ...props }: ListProps) {
  const onPage = groupBy(found.places, ({ file }) => file);
  return found.documents.map(({ file, title, detail, ids }) => {
    const places = onPage.get(file);
    return (
      places && (
        <section key={file} aria-label={title} className="rows mb-3 **:scroll-mb-32">
          <div className="flex items-start gap-3 bg-tint/50 px-4 py-2.5">
            <TickAll label={`Replace in ${title}`} ids={ids} ticks={props.ticks} />
            <h2 className="min-w-0 flex-1 text-base">
              <bdi>{title}</bdi> <span className="ml-1 text-sm font-normal text-muted">{detail}</span>
            </h2>
            <p className="mt-0.5 flex-none text-sm text-muted">{formatCount(ids.length, 'place')}</p>
          </div>
          <ul className="divide-y divide-line">
            {places.map((place, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: places that change together share an id
              <PlaceRow key={`${place.id} ${at}`} place={place} {...props} />
            ))}
          </ul>
        </section>
      )
    );
  });
}

const box = 'mt-0.5 size-5 flex-none';

/** One box for many places. While any is ticked, pressing it leaves them all out. */
export function TickAll({ label, ids, ticks }: { label: string; ids: string[]; ticks: Ticks }) {
  const { length } = ids.filter(ticks.isTicked);
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={length > 0}
      ref={(input) => {
        if (input) input.indeterminate = length > 0 && length < ids.length;
      }}
      onChange={({ target }) => ticks.tick(ids, target.checked)}
      className={box}
    />
  );
}

const unpublished = { draft: 'Only in the draft', scheduled: 'Only in what is scheduled' };

function PlaceRow({ place, replacement, ticks }: Omit<ListProps, 'found'> & { place: Found['places'][number] }) {
  const { id, file, field, label, state, before, found, after, caution, follows } = place;
  const isTicked = ticks.isTicked(id);
  return (
    <li className="flex items-start gap-3 px-4 py-2.5">
      <label className="flex min-w-0 flex-1 items-start gap-3">
        <input
          type="checkbox"
          checked={isTicked}
          onChange={({ target }) => ticks.tick([id], target.checked)}
          className={box}
        />
        <span className="min-w-0 text-sm">
          <span className="block text-xs text-muted">
            {label} {follows && '(changes with the English, so that it stays translated)'}
            {state !== 'live' && <Chip label={unpublished[state]} signal="accent" />}
          </span>
          <span className="block">
            {before}
            {isTicked && replacement !== undefined ? (
              <Swap from={found} to={replacement} />
            ) : (
              <mark className="rounded-[3px] bg-sand px-0.5 font-semibold whitespace-pre-wrap text-fg">{found}</mark>
            )}
            {after}
          </span>
          {caution && <span className="mt-0.5 block text-xs font-medium text-threat">{caution}</span>}
        </span>
      </label>
      <Link to={editPath(file)} state={{ goTo: { file, field } }} className="link flex-none text-sm">
        Edit<span className="sr-only"> {label}</span>
      </Link>
    </li>
  );
}

export function Swap({ from, to }: { from: string; to: string }) {
  return (
    <>
      <del className="rounded-[3px] bg-error/8 px-0.5 whitespace-pre-wrap text-error">
        <span className="sr-only">removed: </span>
        {from}
      </del>
      {to && (
        <ins className="ml-0.5 rounded-[3px] bg-safe/12 px-0.5 whitespace-pre-wrap text-safe">
          <span className="sr-only">added: </span>
          {to}
        </ins>
      )}
    </>
  );
}
