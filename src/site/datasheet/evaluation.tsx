import { useClaims } from '../context';
import { Measured } from '../ui/measured';
import type { Datasheet } from './schema';
import { Part } from './sheet';

export function Rollout({ title, stages }: Datasheet['rollout']) {
  const claimOf = useClaims();
  const steps = stages.map(({ claim, text }) => ({ ...claimOf(claim), text }));
  return (
    <Part title={title}>
      <ol className="grid max-sm:ml-1.5 sm:grid-cols-3 sm:pt-2">
        {steps.map(({ value, label, text, measured }) => (
          <li
            key={label}
            className="relative border-accent max-sm:border-l-2 max-sm:pb-4 max-sm:pl-5 sm:border-t-2 sm:pt-4 sm:pr-6"
          >
            <span className="absolute top-0 -left-px size-3 rounded-full bg-accent max-sm:-translate-x-1/2 sm:-top-px sm:left-0 sm:-translate-y-1/2" />
            <p className="leading-none">
              <b className="block text-h4 leading-none">{value}</b> <span className="eyebrow leading-7">{label}</span>
            </p>
            <p className="text-sm text-muted">{text}</p>
            <Measured note={measured} />
          </li>
        ))}
      </ol>
    </Part>
  );
}

export function Questions({ title, items }: Datasheet['questions']) {
  return (
    <Part title={title}>
      <ol className="grid gap-x-10 gap-y-3 text-base sm:grid-cols-2">
        {items.map((question, index) => (
          <li key={question} className="flex gap-3">
            <b aria-hidden="true" className="w-3 flex-none text-accent">
              {index + 1}
            </b>
            {question}
          </li>
        ))}
      </ol>
    </Part>
  );
}
