import { KolamDrawing } from '../../site/art/kolam';
import { logoKolam } from '../../site/art/kolam-path';

export function Brand({ vendor, className = '' }: { vendor: string; className?: string }) {
  return (
    <span className="flex items-center gap-2 text-body font-bold tracking-tight whitespace-nowrap">
      <KolamDrawing path={logoKolam} weight={2.6} className="size-7 flex-none text-accent" dotClassName="text-fg" />
      <span className={className}>
        {vendor} <span className="font-normal text-muted">Desk</span>
      </span>
    </span>
  );
}
