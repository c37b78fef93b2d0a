// biome-ignore-all lint/a11y/noNoninteractiveTabindex: a region that scrolls sideways must be reachable by keyboard
import type { ReactNode } from 'react';
import type { ArticleSummary } from '../../../content/articles/library';
import { fill } from '../../../lib/placeholders';
import { useSite } from '../../context';
import { Icon } from '../../ui/icon';
import { Picture } from '../../ui/picture';
import { articlePath } from '../addresses';

interface WithChildren {
  children: ReactNode;
}

export function Table({ number, phone, children }: WithChildren & { number: string; phone: 'stack' | 'keep' }) {
  return (
    <section
      aria-label={fill(useSite().words.articles.table, { number })}
      tabIndex={0}
      data-phone={phone}
      className="table-frame"
    >
      <table>{children}</table>
    </section>
  );
}

export function Code({ number, language = '', children }: WithChildren & { number: string; language?: string }) {
  return (
    <div className="tone-tint rounded-card border border-line">
      {!['', 'text'].includes(language) && (
        <p className="border-b border-line px-4 py-2 font-mono text-xs text-muted sm:px-6">{language}</p>
      )}
      <section
        aria-label={fill(useSite().words.articles.code, { number })}
        tabIndex={0}
        className="overflow-x-auto rounded-card p-4 text-xs leading-relaxed *:w-max sm:px-6 sm:py-5 xl:text-sm"
      >
        <pre>
          <code>{children}</code>
        </pre>
      </section>
    </div>
  );
}

export function Illustration({ src, alt, caption }: { src: string; alt: string; caption?: string }) {
  return (
    <figure>
      <Picture
        src={src}
        alt={alt}
        sizes="(min-width: 860px) 800px, 100vw"
        className="h-auto max-w-full rounded-card border border-line"
      />
      {caption && <figcaption className="mt-3 text-sm text-muted">{caption}</figcaption>}
    </figure>
  );
}

export function Note({ title, children }: WithChildren & { title: string }) {
  return (
    <div role="note" className="prose rounded-card bg-sand/60 p-5 text-base sm:px-8 sm:py-7">
      <b className="block text-body">{title}</b>
      {children}
    </div>
  );
}

export function Resources({ articles }: { articles: ArticleSummary[] }) {
  return (
    <div data-unsearched className="border-t border-line">
      {articles.map(({ slug, title, description }) => (
        <div key={slug} className="relative flex items-center justify-between gap-6 border-b border-line py-5">
          <p className="text-base text-muted">
            <a
              href={articlePath(slug)}
              className="mb-1 block text-body font-semibold text-fg no-underline after:absolute after:inset-0 hover:text-accent"
            >
              {title}
            </a>
            {description}
          </p>
          <Icon name="arrow" className="size-5 text-accent" />
        </div>
      ))}
    </div>
  );
}

export const Unbroken = ({ children }: WithChildren) => <span className="whitespace-nowrap">{children}</span>;
