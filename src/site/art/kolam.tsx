import { type KolamOptions, type KolamPath, kolamPath } from './kolam-path';

interface StyleProps {
  className?: string;
  /** The stroke width in SVG units. Dots are 20 units apart. */
  weight?: number;
  /** A text colour class for the dots. By default they match the line. */
  dotClassName?: string;
}

export function KolamDrawing({ path, className = '', weight = 0.7, dotClassName }: StyleProps & { path: KolamPath }) {
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${path.width} ${path.height}`}
      className={`kolam ${className}`}
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
    >
      <path d={path.line} strokeWidth={weight} />
      <path d={path.dots} strokeWidth={weight + 2} stroke="currentColor" className={dotClassName} />
    </svg>
  );
}

export function Kolam({ className, weight, dotClassName, ...options }: StyleProps & KolamOptions) {
  return <KolamDrawing path={kolamPath(options)} {...{ className, weight, dotClassName }} />;
}

/** A faint background pattern. Its parent must be `relative isolate overflow-clip`, as `Band` is. */
export function KolamTexture({ seed }: { seed: string }) {
  return (
    <Kolam
      seed={seed}
      columns={11}
      rows={11}
      shape="diamond"
      weight={0.35}
      className="pointer-events-none absolute -top-36 -right-56 -z-10 w-104 text-line max-lg:opacity-60 lg:-top-24 lg:-right-40 lg:w-208 print:hidden forced-colors:hidden"
    />
  );
}
