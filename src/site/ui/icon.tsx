const shapes = {
  arrow: 'M3 10h14m-5-5 5 5-5 5',
  check: 'm4 10.5 4 4 8-9',
  chevron: 'm5 8 5 5 5-5',
  cross: 'm5 5 10 10M15 5 5 15',
  menu: 'M3 5h14m0 5H3m0 5h14',
  minus: 'M4 10h12',
  pause: 'M7 5v10m6 0V5',
  play: 'M7 5v10l8-5z',
  plus: 'M4 10h12m-6 6V4',
};

/** One of the site's shapes by its name, or any other path on the same grid of 20 by 20. */
type IconProps = { className?: string } & (
  | { name: keyof typeof shapes; path?: never }
  | { name?: never; path: string }
);

export function Icon({ name, path, className = 'size-5' }: IconProps) {
  return (
    <svg
      aria-hidden={true}
      viewBox="0 0 20 20"
      className={`flex-none ${className}`}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.7}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={path ?? shapes[name]} />
    </svg>
  );
}
