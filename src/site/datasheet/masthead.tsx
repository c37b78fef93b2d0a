import { Kolam } from '../art/kolam';
import { Logo } from '../art/logo';
import { useClaims } from '../context';
import { Measured } from '../ui/measured';
import type { Datasheet } from './schema';

export function RunningHead({ label }: { label: string }) {
  return (
    <p className="flex items-center justify-between gap-6">
      <Logo /> <span className="eyebrow">{label}</span>
    </p>
  );
}

export function Masthead({ label, title, text, claims }: Datasheet['masthead']) {
  const figures = claims.map(useClaims());
  return (
    <div className="tone-night rounded-card p-5 sm:p-8">
      <RunningHead label={label} />
      <div className="my-6 flex items-center justify-between gap-10">
        <div>
          <h1 className="text-h2">{title}</h1>
          <p className="mt-3 text-muted">{text}</p>
        </div>
        <Kolam
          seed={label}
          columns={5}
          rows={5}
          shape="diamond"
          crossing={0.9}
          className="w-40 flex-none text-accent max-sm:hidden"
          dotClassName="text-threat"
        />
      </div>
      <ul className="grid grid-cols-2 gap-4 border-t border-line pt-5 sm:grid-cols-4">
        {figures.map(({ value, label, measured }) => (
          <li key={label}>
            <b className="block text-h3 tracking-tight">{value}</b> <span className="text-sm text-muted">{label}</span>
            <Measured note={measured} />
          </li>
        ))}
      </ul>
    </div>
  );
}
