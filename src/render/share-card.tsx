import { fixedColours, type Palette } from '../content/palette';
import { type KolamPath, kolamPath, logoKolam } from '../site/art/kolam-path';
import { coverOf } from '../site/blog/cover';

export interface ShareSubject {
  title: string;
  seed: string;
  vendor: { name: string; url: string };
  palette: Palette;
}

/** A picture resized for the card. `src` is a data URL. */
export interface Inset {
  src: string;
  width: number;
  height: number;
}

export type Insets = Partial<Record<keyof typeof insetBoxes, Inset>>;

export const shareSize = { width: 1200, height: 630 };

const panelWidth = 420;

export const insetBoxes = {
  logo: { width: 360, height: 64, fit: 'inside' },
  icon: { width: 56, height: 56, fit: 'inside' },
  cover: { width: panelWidth, height: shareSize.height, fit: 'cover' },
} as const;

/** Indic letters join along the line and reach further above and below it. */
const isIndic = (text: string) => /[\u0900-\u0DFF]/.test(text);

function titleStyle(title: string) {
  const fontSize = title.length > 80 ? 48 : title.length > 44 ? 60 : 72;
  if (isIndic(title)) return { fontSize: Math.round(fontSize * 0.78), lineHeight: 1.4 };
  return { fontSize, lineHeight: 1.08, letterSpacing: -2 };
}

function drawing(path: KolamPath, options: { scale: number; weight: number; line: string; dots: string }) {
  const { width, height } = path;
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${width} ${height}`}
      width={width * options.scale}
      height={height * options.scale}
    >
      <path d={path.line} fill="none" stroke={options.line} strokeWidth={options.weight} strokeLinecap="round" />
      <path d={path.dots} stroke={options.dots} strokeWidth={options.weight + 2} strokeLinecap="round" />
    </svg>
  );
}

/**
 * A title beside its cover picture, or beside a kolam if it has none. Satori supports only flexbox and inline styles.
 */
export function shareCard({ title, seed, vendor, palette }: ShareSubject, { logo, icon, cover }: Insets) {
  const colours: Record<string, string> = { ...fixedColours, ...palette, brand: palette['brand-on-night'] };
  /** The value of a colour token, from its name or a class made from it. */
  const colour = (name: string) => colours[name.replace(/^(bg|text)-/, '')] as string;
  const { ground, line, dots, kolam } = coverOf(seed);
  const path = kolamPath({ ...kolam, columns: kolam.rows, rows: kolam.columns });
  const scale = Math.min(330 / path.width, 520 / path.height);
  const mark = logo ?? icon;
  const centred = { display: 'flex', alignItems: 'center' };
  return (
    <div style={{ display: 'flex', ...shareSize, background: colour('night'), color: colour('paper') }}>
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          justifyContent: 'space-between',
          width: shareSize.width - panelWidth,
          padding: 64,
        }}
      >
        <div style={{ ...centred, gap: 16, fontSize: 38, letterSpacing: isIndic(vendor.name) ? 0 : -1 }}>
          {mark ? (
            <img {...mark} alt="" />
          ) : (
            drawing(logoKolam, { scale: 1, weight: 2.6, line: colour('lilac'), dots: colour('paper') })
          )}
          {!logo && vendor.name}
        </div>
        <div style={{ ...titleStyle(title), textWrap: 'balance', wordBreak: 'break-word' }}>{title}</div>
        <div style={{ fontSize: 26, color: colour('lilac') }}>{new URL(vendor.url).host}</div>
      </div>
      <div style={{ ...centred, justifyContent: 'center', width: panelWidth, background: colour(ground) }}>
        {cover ? (
          <img {...cover} alt="" />
        ) : (
          drawing(path, { scale, weight: 0.9, line: colour(line), dots: colour(dots) })
        )}
      </div>
    </div>
  );
}
