export function Brand({ vendor, className = '' }: { vendor: string; className?: string }) {
  return (
    <span className="flex items-center gap-2 text-body font-bold tracking-tight whitespace-nowrap">
      <span className="size-7 flex-none bg-contain" style={{ backgroundImage: 'url(/favicon.svg)' }} />
      <span className={className}>
        {vendor} <span className="font-normal text-muted">Desk</span>
      </span>
    </span>
  );
}
