import { createContext, type ReactNode, use, useEffect, useRef } from 'react';
import type { Outputs } from '../../../desk/ui/api';
import { pauseActions } from '../../../desk/ui/pause';
import { useTabTitle } from '../../../desk/ui/screen';
import { Icon } from '../../../site/ui/icon';
import type { StepName } from '../../first-run/progress';

export type FirstRun = Outputs['firstRun']['get'];

export const stepLabels: Record<StepName, string> = {
  admin: 'Your account',
  company: 'Your company',
  connections: 'Where leads go',
  team: 'Your team',
  test: 'A test lead',
};
export const stepOrder = Object.keys(stepLabels) as StepName[];

/** The step that is open, and how to leave it. After the last step, `next` ends the set-up. */
export const StepContext = createContext({} as { step: StepName; goTo(step: StepName): void; next(): void });

export function Step({ title, text, children }: { title: string; text: ReactNode; children: ReactNode }) {
  const { step } = use(StepContext);
  const heading = useRef<HTMLHeadingElement>(null);
  useTabTitle(`Set-up: ${stepLabels[step]}`);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <p className="eyebrow">
        Step {stepOrder.indexOf(step) + 1} of {stepOrder.length}
      </p>
      <h1 ref={heading} tabIndex={-1} className="mt-1 text-h2 outline-none">
        {title}
      </h1>
      <p className="mt-3 mb-7 max-w-2xl text-muted">{text}</p>
      {children}
    </>
  );
}

interface ButtonsProps {
  /** The step has been done, so the way on is the main button. */
  isDone?: boolean;
  /** The step's own main button. */
  children?: ReactNode;
}

export function StepButtons({ isDone, children }: ButtonsProps) {
  const { step, goTo, next } = use(StepContext);
  const previous = stepOrder[stepOrder.indexOf(step) - 1];
  const isLast = step === stepOrder.at(-1);
  // The next step has its buttons in the same place, where a double click would skip it unseen.
  const leave = (move: () => void) => () => {
    pauseActions();
    move();
  };
  return (
    <div className="mt-8 flex flex-wrap items-center gap-3 border-t border-line pt-6 max-sm:*:grow">
      {children}
      <button type="button" onClick={leave(next)} className={`button ${isDone ? '' : 'button-outline'}`}>
        {isLast ? (isDone ? 'Finish' : 'Skip and finish') : isDone ? 'Continue' : 'Skip this step'}
        {isDone && <Icon name="arrow" className="size-4" />}
      </button>
      {previous && (
        <button type="button" onClick={leave(() => goTo(previous))} className="link min-h-10 px-2 text-sm sm:ml-auto">
          Back
        </button>
      )}
    </div>
  );
}

const marks = {
  done: { icon: 'check', colour: 'border-safe bg-safe text-white' },
  fault: { icon: 'cross', colour: 'border-error text-error' },
  none: { icon: 'minus', colour: 'border-line text-muted' },
  waiting: { icon: 'arrow', colour: 'border-accent text-accent motion-safe:animate-pulse' },
} as const;

export type Mark = keyof typeof marks;

/** One line of a list of checks. Its words must say all that its mark does. */
export function Check({
  mark,
  title,
  children,
  action,
}: {
  mark: Mark;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}) {
  return (
    <li className="flex items-start gap-3.5 px-4 py-3.5">
      <span className={`grid size-6 flex-none place-items-center rounded-full border ${marks[mark].colour}`}>
        <Icon name={marks[mark].icon} className="size-3.5" />
      </span>
      <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <div className="min-w-0 grow basis-56">
          <p className="font-semibold">{title}</p>
          <p className="text-sm text-muted">{children}</p>
        </div>
        {action}
      </div>
    </li>
  );
}
