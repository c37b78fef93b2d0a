export function Brand({ vendor, className = '' }: { vendor: string; className?: string }) {
  return (
    <span className="flex items-center gap-2 text-body font-bold tracking-tight whitespace-nowrap">
      <span className="size-7 flex-none bg-contain" style={{ backgroundImage: 'var(--favicon, url(/favicon.svg))' }} />
      <span className={className}>
        {vendor} <span className="font-normal text-muted">Desk</span>
      </span>
    </span>
  );
}

/** Shows a brand that has just been published, by loading the desk's colours and favicon again. */
export function reloadBrand() {
  document.documentElement.style.setProperty('--favicon', `url(/favicon.svg?${Date.now()})`);
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[href^="/brand.css"], link[rel=icon]'))
    link.setAttribute('href', `${new URL(link.href).pathname}?${Date.now()}`);
}
