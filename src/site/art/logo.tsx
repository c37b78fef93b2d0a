import { useSite } from '../context';
import { Picture } from '../ui/picture';
import { KolamDrawing } from './kolam';
import { logoKolam } from './kolam-path';

/** The vendor's own logo, or else a mark beside the name. */
export function Logo({ lazy }: { lazy?: boolean }) {
  const { brand, vendor } = useSite();
  // An uploaded logo is designed for a dark background, so the wrapper adds one for light pages.
  if (brand.logo)
    return (
      <span className="logo-ground">
        <Picture
          src={brand.logo}
          alt={vendor.name}
          sizes="(min-width: 1024px) 192px, 128px"
          eager={!lazy}
          className="h-9 w-auto max-w-32 object-contain object-left md:max-w-24 lg:max-w-48"
        />
      </span>
    );
  return (
    <span className="flex items-center gap-2 text-[1.375rem] font-bold tracking-tight">
      {brand.icon ? (
        <Picture src={brand.icon} alt="" sizes="36px" eager={!lazy} className="size-9 flex-none object-contain" />
      ) : (
        <KolamDrawing path={logoKolam} weight={2.6} className="size-9 flex-none text-accent" dotClassName="text-fg" />
      )}
      <span className="truncate">{vendor.name}</span>
    </span>
  );
}
