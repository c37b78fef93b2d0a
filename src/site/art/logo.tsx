import { initialOf } from '../../content/kinds/vendor';
import { useSite } from '../context';
import { Picture } from '../ui/picture';
import { sourceOf } from '../ui/picture-sizes';
import { KolamDrawing } from './kolam';
import { logoKolam } from './kolam-path';

/** The company's square mark. The kolam stands in only until the company has a logo or an icon of its own. */
export function Mark({ lazy }: { lazy?: boolean }) {
  const { brand, vendor } = useSite();
  if (brand.icon)
    return <Picture src={brand.icon} alt="" sizes="64px" eager={!lazy} className="size-full object-contain" />;
  if (!brand.logo)
    return <KolamDrawing path={logoKolam} weight={2.6} className="size-full text-accent" dotClassName="text-fg" />;
  return (
    <svg aria-hidden="true" viewBox="0 0 20 20" className="size-full fill-accent font-bold">
      <text x="10" y="15" fontSize="14" textAnchor="middle">
        {initialOf(vendor.name)}
      </text>
    </svg>
  );
}

/** Logos of any shape look alike in weight if they have the same area, within 15 by 3 rem. */
const remsWide = (ratio: number) => Math.min(Math.sqrt(26 * ratio), 3 * ratio, 15).toFixed(2);

function nameSize({ length }: string) {
  if (length > 18) return 'line-clamp-3 max-w-56 text-base leading-[1.15] tracking-normal';
  return `truncate text-[1.375rem] ${length > 10 ? 'max-sm:text-body' : ''}`;
}

/** The vendor's own logo, or else a mark beside the name. */
export function Logo({ lazy }: { lazy?: boolean }) {
  const { brand, vendor, assets } = useSite();
  const { width = 4, height = 1 } = sourceOf(assets, brand.logo);
  // An uploaded logo is designed for a dark background, so the wrapper adds one for light pages.
  if (brand.logo)
    return (
      <span className="logo-ground max-w-[38vw]" style={{ width: `${remsWide(width / height)}rem` }}>
        <Picture
          src={brand.logo}
          alt={vendor.name}
          sizes="240px"
          eager={!lazy}
          className="max-h-12 w-full object-contain object-left"
        />
      </span>
    );
  return (
    <span className="flex min-w-0 items-center gap-2 font-bold tracking-tight">
      <span className="size-9 flex-none">
        <Mark lazy={lazy} />
      </span>
      <span className={nameSize(vendor.name)}>{vendor.name}</span>
    </span>
  );
}
