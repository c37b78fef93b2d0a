import { Icon } from '../ui/icon';
import type { Datasheet } from './schema';
import { Part } from './sheet';

export function Flow({ title, stages }: Datasheet['flow']) {
  return (
    <Part title={title}>
      <ol className="grid gap-8 sm:grid-cols-3">
        {stages.map(({ role, title, text, output }, index) => (
          <li key={title} className="relative flex flex-col rounded-control border border-accent/40">
            {index > 0 && (
              <Icon
                name="arrow"
                className="absolute size-5 text-accent max-sm:-top-6.5 max-sm:left-4 max-sm:rotate-90 sm:top-1/2 sm:-left-6.5 sm:-mt-2.5"
              />
            )}
            <h3 className="flex flex-wrap items-baseline justify-between gap-x-3 px-4 pt-3 text-body">
              {title} <span className="eyebrow">{role}</span>
            </h3>
            <p className="grow px-4 pt-1 pb-3 text-sm text-muted">{text}</p>
            <b className="bg-accent/10 px-4 py-2 text-sm text-accent">{output}</b>
          </li>
        ))}
      </ol>
    </Part>
  );
}
