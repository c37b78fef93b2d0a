import { fill } from '../../lib/placeholders';
import { Logo } from '../art/logo';
import { useSite } from '../context';
import { Anchor } from '../ui/actions';
import { Icon } from '../ui/icon';
import { LanguageLinks } from './languages';
import { PhoneLink } from './phone';
import { UnderAttackLink } from './under-attack';

const linkClass = 'inline-block max-w-full py-1.5 text-muted hover:text-fg hover:underline';

export function Footer() {
  const { menus, vendor, words } = useSite();
  const { footer, places } = menus;
  const socialLinks = Object.entries(vendor.social)
    .filter(([, href]) => href)
    .map(([label, href]) => ({ label, href, newTab: true }));
  return (
    <footer className="tone-night border-t border-line text-base print:hidden">
      <div className="page-width grid grid-cols-2 gap-x-6 gap-y-10 py-14 sm:grid-cols-3 lg:grid-cols-[2.2fr_1fr_1fr_1fr] lg:py-20">
        <div className="max-lg:col-span-full">
          <Logo lazy />
          <p className="mt-4 max-w-xs text-muted">{footer.tagline}</p>
          <p className="mt-4 text-muted">{vendor.offices.map(({ city }) => city).join(' · ')}</p>
          <PhoneLink className={linkClass} />
          <UnderAttackLink />
          <ul className="mt-5 flex flex-wrap gap-2">
            {vendor.certifications.map(({ name, identifier }) => (
              <li key={name}>
                <a
                  href={places.trust}
                  className="flex items-center gap-2 rounded-control border border-line px-3 py-2 text-sm hover:border-accent"
                >
                  <Icon name="check" className="size-4 text-safe" />
                  <b>{name}</b> <span className="text-muted">{identifier || words.shell.sampleBadge}</span>
                </a>
              </li>
            ))}
          </ul>
        </div>
        {footer.columns.map(({ title, links }) => (
          <nav key={title} aria-label={title}>
            <h2 className="mb-2.5">{title}</h2>
            <ul>
              {links.map((link) => (
                <li key={link.href}>
                  <Anchor {...link} className={linkClass} />
                </li>
              ))}
            </ul>
          </nav>
        ))}
      </div>
      <div className="page-width flex flex-wrap items-center gap-x-6 border-t border-line py-5 text-sm">
        <p className="mr-auto min-w-0 py-1.5 text-muted">
          {fill(words.shell.copyright, { year: vendor.copyrightYear })}
        </p>
        <LanguageLinks orHome className={linkClass} />
        {[...socialLinks, ...footer.legal].map((link) => (
          <Anchor key={link.href} {...link} className={linkClass} />
        ))}
      </div>
    </footer>
  );
}
