import { paletteOf } from '../../../content/palette';
import { fill } from '../../../lib/placeholders';
import { insetBoxes, shareCard, shareSize } from '../../../render/share-card';
import { withSiteName } from '../../../site/seo/head';
import { asText } from '../fields/spec';
import { useEditorSite } from '../site';

const cardWidth = 500;

/** Search engines truncate by pixel width. These are typical limits in characters. */
const shown = { title: 60, description: 160 };

const cut = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).replace(/\s+\S*$/, '')} …` : text;

function inset(place: keyof typeof insetBoxes, address: unknown) {
  const { fit, ...size } = insetBoxes[place];
  const style = fit === 'cover' ? { objectFit: fit } : { objectFit: 'contain', objectPosition: 'left' };
  return address ? { src: asText(address), ...size, style: { ...size, ...style } } : undefined;
}

type ListingProps = Partial<Record<'path' | 'title' | 'description' | 'unlisted' | 'cover', unknown>>;

/** How a page looks in search results, and as a shared link. */
export default function Listing(details: ListingProps) {
  const { shared, placeholders } = useEditorSite();
  const { vendor, brand } = shared;
  const [path = '', title = '', description = ''] = [details.path, details.title, details.description].map((text) =>
    fill(asText(text), placeholders),
  );
  const subject = { title, seed: path.replace(/.*\//, ''), vendor, palette: paletteOf(brand.colour) };
  const insets = {
    logo: inset('logo', brand.logo),
    icon: inset('icon', brand.icon),
    cover: inset('cover', details.cover),
  };
  const { host } = new URL(vendor.url);
  return (
    <div className="mx-auto grid max-w-160 gap-8 py-4">
      <section>
        <h2 className="text-base">In search results</h2>
        {details.unlisted ? (
          <p className="notice mt-2">This page is hidden from search engines. Anyone with its address can open it.</p>
        ) : (
          <div className="card mt-2 p-5 font-[Arial,sans-serif]">
            <p className="text-sm">{vendor.name}</p>
            <p className="text-xs text-muted">{[host, ...path.split('/').filter(Boolean)].join(' › ')}</p>
            <p className="mt-1 text-[1.25rem] leading-snug text-[#1a0dab]">
              {cut(withSiteName(title, vendor.name), shown.title)}
            </p>
            <p className="mt-1 text-[0.875rem] text-muted">
              {cut(description, shown.description) || 'Write a description, and it appears here.'}
            </p>
          </div>
        )}
        <p className="mt-2 text-xs text-muted">
          About {shown.title} characters of the title are shown, and {shown.description} of the description. A search
          engine may choose other words from the page.
        </p>
      </section>
      <section>
        <h2 className="text-base">When its link is shared</h2>
        <div className="card mt-2 box-content max-w-full overflow-clip" style={{ width: cardWidth }}>
          <div aria-hidden="true" className="font-semibold" style={{ zoom: cardWidth / shareSize.width }}>
            {shareCard(subject, insets)}
          </div>
          <div className="p-3">
            <p className="font-semibold">{title}</p>
            <p className="line-clamp-2 text-sm text-muted">{description}</p>
            <p className="mt-1 text-xs text-muted">{host}</p>
          </div>
        </div>
        <p className="mt-2 text-xs text-muted">The picture is drawn from the title when you publish.</p>
      </section>
    </div>
  );
}
