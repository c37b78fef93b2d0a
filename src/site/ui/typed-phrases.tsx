import { useSite } from '../context';
import { Icon } from './icon';

/** Renders the first phrase. `browser/motion.ts` adds the typing animation. */
export function TypedPhrases({ lead, phrases }: { lead: string; phrases: string[] }) {
  const { pause, resume } = useSite().words.typing;
  return (
    <div className="mt-5 flex h-9 max-w-lg items-center justify-between text-[clamp(1rem,5vw,1.75rem)] font-medium tracking-tight whitespace-nowrap text-accent lg:mt-7">
      <p className="sr-only whitespace-normal">{`${lead} ${phrases.join(', ')}.`}</p>
      {/* Without translate="no", a browser's translator would translate the line again after each letter. */}
      <p
        aria-hidden="true"
        translate="no"
        data-typed={JSON.stringify(phrases)}
        className="peer min-w-0 overflow-x-clip border-r-2 pr-0.5 leading-tight not-data-moving:border-transparent"
      >
        {lead} <span>{phrases[0]}</span>
      </p>
      <button
        hidden
        type="button"
        className="rounded-control p-2 text-muted hover:text-fg peer-not-data-moving:*:first:hidden peer-data-moving:*:last:hidden"
      >
        <span>
          <Icon name="pause" className="size-4" />
          <span className="sr-only">{pause}</span>
        </span>
        <span>
          <Icon name="play" className="size-4" />
          <span className="sr-only">{resume}</span>
        </span>
      </button>
    </div>
  );
}
