import type { Card } from './card';

export function Dateline({ published, day, readTime }: Card) {
  return (
    <>
      <time dateTime={published}>{day}</time>
      {readTime && (
        <>
          {' '}
          <span className="mx-1">·</span> <span className="whitespace-nowrap">{readTime}</span>
        </>
      )}
    </>
  );
}
