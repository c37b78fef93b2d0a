import { defaultLanguage, versionsOf } from '../../content/languages/languages';
import { useSite } from '../context';
import { absoluteUrl } from './addresses';
import { StructuredData } from './structured-data';

export interface PageMeta {
  /** The site's name is appended, unless the title already contains it. */
  title: string;
  description?: string;
  type?: 'website' | 'article';
  /** Asks search engines not to index the page. */
  unlisted?: boolean;
  /** The breadcrumb trail, from the home page to this page. */
  crumbs?: { name: string; path: string }[];
  /** The page's address, where that is not the view's `path`. */
  canonical?: string;
  /** The address of the picture for link previews. */
  image?: string;
  /** Adds structured data that describes the company. */
  organization?: boolean;
  /** The ids of the claims quoted in the page's text. Their measurement notes go at the foot of the page. */
  quotedClaims?: string[];
  /** The page is a machine translation that nobody has reviewed. */
  byModel?: boolean;
}

export const withSiteName = (title: string, name: string) => (title.includes(name) ? title : `${title} | ${name}`);

/** The metadata for search engines and link previews. */
export function Head({
  title,
  description,
  type = 'website',
  unlisted,
  crumbs = [],
  organization,
  image,
  canonical,
}: PageMeta) {
  const { vendor, brand, path, languages } = useSite();
  const versions = versionsOf({ languages }, path);
  const alternates: Record<string, string> =
    Object.keys(versions).length > 1 && !canonical ? { ...versions, 'x-default': `${versions[defaultLanguage]}` } : {};
  const url = (path: string) => absoluteUrl(path, vendor);
  const itemListElement = crumbs.map(({ name, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: url(path),
  }));
  return (
    <>
      <title>{withSiteName(title, vendor.name)}</title>
      {unlisted && <meta name="robots" content="noindex" />}
      {crumbs.length > 0 && (
        <>
          <meta name="description" content={description} />
          <link rel="canonical" href={url(canonical ?? path)} />
          {Object.entries(alternates).map(([lang, path]) => (
            <link key={lang} rel="alternate" hrefLang={lang} href={url(path)} />
          ))}
          <meta property="og:type" content={type} />
          <meta property="og:site_name" content={vendor.name} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={description} />
          <meta property="og:url" content={url(canonical ?? path)} />
          <meta property="og:image" content={image && url(image)} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
      {crumbs.length > 1 && !unlisted && <StructuredData type="BreadcrumbList" data={{ itemListElement }} />}
      {organization && (
        <StructuredData
          type="Organization"
          data={{
            name: vendor.name,
            url: url('/'),
            logo: url((!brand.icon && brand.logo) || '/apple-touch-icon.png'),
            email: vendor.email.sales,
            telephone: vendor.phone,
            sameAs: Object.values(vendor.social).filter(Boolean),
          }}
        />
      )}
    </>
  );
}
