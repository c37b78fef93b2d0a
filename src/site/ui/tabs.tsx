import { type ReactNode, useId } from 'react';

interface TabsProps {
  label: string;
  tabs: { title: string; content: ReactNode }[];
}

/** `browser/tabs.ts` switches the tabs. In print and without JavaScript, every panel shows under its title instead. */
export function Tabs({ label, tabs }: TabsProps) {
  const id = useId();
  return (
    <div>
      <div
        role="tablist"
        aria-label={label}
        className="flex flex-wrap gap-x-3 border-b border-line sm:gap-x-8 print:hidden noscript:hidden"
      >
        {tabs.map(({ title }, index) => (
          <button
            key={title}
            type="button"
            role="tab"
            id={`${id}tab${index}`}
            aria-selected={index === 0}
            aria-controls={`${id}panel${index}`}
            tabIndex={index === 0 ? 0 : -1}
            className="-mb-px py-3 text-sm font-semibold text-muted hover:text-fg aria-selected:border-b-2 aria-selected:pb-2.5 aria-selected:text-accent sm:text-base"
          >
            {title}
          </button>
        ))}
      </div>
      {tabs.map(({ title, content }, index) => (
        <div
          key={title}
          role="tabpanel"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel of plain text must be reachable from its tab
          tabIndex={0}
          id={`${id}panel${index}`}
          aria-labelledby={`${id}tab${index}`}
          className={`pt-6 print:block noscript:block ${index === 0 ? '' : 'hidden'}`}
        >
          <p className="mb-3 hidden font-semibold text-accent print:block noscript:block">{title}</p>
          {content}
        </div>
      ))}
    </div>
  );
}
