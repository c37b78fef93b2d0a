import { Kolam } from '../art/kolam';
import { type KolamOptions, seededFraction } from '../art/kolam-path';
import type { PictureSource } from '../ui/picture-sizes';
import { SizedPicture } from '../ui/sized-picture';

const palettes = [
  { ground: 'bg-night', line: 'text-lilac', dots: 'text-sand' },
  { ground: 'bg-brand', line: 'text-white', dots: 'text-sand' },
  { ground: 'bg-sand', line: 'text-brand-deep', dots: 'text-ink' },
  { ground: 'bg-lilac', line: 'text-night', dots: 'text-white' },
  { ground: 'bg-white', line: 'text-brand', dots: 'text-ink' },
] as const;

const grids = [
  { columns: 5, rows: 5 },
  { columns: 9, rows: 5 },
  { columns: 7, rows: 7, shape: 'diamond' },
  { columns: 8, rows: 6, shape: 'diamond' },
  { columns: 11, rows: 7, shape: 'diamond' },
  { columns: 7, rows: 4 },
  { columns: 9, rows: 5, shape: 'diamond' },
] as const;

/** Hash salts, chosen so that the shipped articles on the front page get different covers. */
const salts = { palette: 2888, grid: 3003 };

const pick = <Choice,>(choices: readonly Choice[], seed: string) =>
  choices[Math.floor(seededFraction(seed) * choices.length)] as Choice;

export function coverOf(slug: string) {
  const kolam: KolamOptions = { seed: slug, crossing: 0.72, ...pick(grids, `${slug} ${salts.grid}`) };
  return { ...pick(palettes, `${slug} ${salts.palette}`), kolam };
}

interface CoverProps {
  article: { slug: string; cover?: PictureSource };
  sizes?: string;
  weight?: number;
  /** Set for a cover above the fold, which should not load lazily. */
  eager?: boolean;
  className?: string;
}

/** An article's cover picture or, if it has none, a kolam seeded by its slug. */
export function Cover({
  article: { slug, cover },
  sizes = '(min-width: 640px) 640px, 100vw',
  weight = 0.9,
  eager,
  className = '',
}: CoverProps) {
  const { ground, line, dots, kolam } = coverOf(slug);
  return (
    <div className={`relative rounded-card border border-line forced-colors:bg-surface ${ground} ${className}`}>
      {cover ? (
        <SizedPicture
          {...cover}
          alt=""
          sizes={sizes}
          eager={eager}
          className="absolute size-full rounded-card object-cover"
        />
      ) : (
        <Kolam {...kolam} weight={weight} className={`absolute inset-[12%] size-[76%] ${line}`} dotClassName={dots} />
      )}
    </div>
  );
}
