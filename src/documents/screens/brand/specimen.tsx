import type { CSSProperties } from 'react';
import type { Brand } from '../../../content/kinds/brand';
import { initialOf } from '../../../content/kinds/vendor';
import type { Palette } from '../../../content/palette';
import { Kolam } from '../../../site/art/kolam';
import { kolamIcon } from '../../../site/art/kolam-icon';
import { Logo } from '../../../site/art/logo';
import { SiteContext, type SiteView } from '../../../site/context';
import { useEditorSite } from '../site';

/**
 * The palette as CSS variables. The `--color-*` tokens are set too, because their inherited values were computed at the
 * root from the published palette.
 */
const variablesOf = (palette: Palette) =>
  Object.fromEntries(
    Object.entries(palette).flatMap(([name, value]) => [
      [`--${name}`, value],
      [`--color-${name}`, value],
    ]),
  ) as CSSProperties;

/** A sample page that shows each of the site's backgrounds in a brand that may not be published yet. */
export function Specimen({ brand, palette, name: newName }: { brand: Brand; palette: Palette; name?: string }) {
  const { shared, assets } = useEditorSite();
  const name = newName || shared.vendor.name;
  const kolam = !brand.logo && `data:image/svg+xml,${encodeURIComponent(kolamIcon(palette.brand))}`;
  const icon = brand.icon ?? kolam;
  const view = { vendor: { ...shared.vendor, name }, brand, assets } as SiteView;
  return (
    <div
      role="img"
      aria-label="A sample page in this brand"
      style={variablesOf(palette)}
      className="overflow-clip rounded-card border border-line"
    >
      <div className="bg-line px-3 pt-2">
        <p className="flex w-52 items-center gap-2 rounded-t-control bg-white px-3 py-2 text-xs">
          {icon ? (
            <img src={icon} alt="" className="size-4 object-contain" />
          ) : (
            <b className="size-4 flex-none rounded-[3px] bg-brand text-center leading-4 text-white">
              {initialOf(name)}
            </b>
          )}
          <span className="truncate">{name}</span>
        </p>
      </div>
      <div className="tone-night px-8 pb-10">
        <div className="-mx-8 flex h-18 items-center justify-between gap-4 border-b border-line px-8">
          <SiteContext value={view}>
            <Logo />
          </SiteContext>
          <span className="button button-small">A button</span>
        </div>
        <div className="mt-9 flex items-center justify-between gap-8">
          <div>
            <p className="eyebrow mb-2">On a dark band</p>
            <p className="text-h3 font-semibold">A heading looks like this</p>
            <p className="mt-2 text-muted">Text is as easy to read in every brand colour.</p>
          </div>
          <Kolam
            seed={name}
            columns={5}
            rows={5}
            shape="diamond"
            className="w-28 flex-none text-accent"
            dotClassName="text-sand"
          />
        </div>
      </div>
      <div className="tone-tint flex flex-wrap items-center justify-between gap-4 p-8">
        <div>
          <p className="eyebrow mb-2">On a light band</p>
          <p className="text-muted">
            Text with <span className="link">a link</span> and <span className="chip text-accent">a tag</span>
          </p>
        </div>
        <span className="button">A button</span>
      </div>
      <div className="tone-brand flex flex-wrap items-center justify-between gap-4 p-8">
        <div>
          <p className="text-h4 font-semibold">The call to action</p>
          <p className="text-muted">It closes most pages.</p>
        </div>
        <span className="button">A button</span>
      </div>
    </div>
  );
}
