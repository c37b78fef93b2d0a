import { countLimit } from '../limits';

export const cappedCount = (count: number) => (count < countLimit ? `${count}` : `${countLimit - 1}+`);

/** How many are waiting, beside a menu entry, a tab or a heading. */
export function Count({ count, urgent }: { count?: number; urgent?: boolean }) {
  if (!count) return null;
  return (
    <span className={`chip ${urgent ? 'text-threat' : 'text-brand-deep'}`}>
      {cappedCount(count)}
      <span className="sr-only"> waiting</span>
    </span>
  );
}
