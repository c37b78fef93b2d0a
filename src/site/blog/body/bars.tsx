import { type DiagramProps, Figure } from './figure';

export function Bars({ caption, parts: bars }: DiagramProps<{ value: string; text: string }>) {
  const largest = Math.max(...bars.map(({ value }) => Number(value))) || 1;
  return (
    <Figure caption={caption} tone="white">
      <dl className="grid gap-5">
        {bars.map(({ key, value, text, children }) => (
          <div
            key={key}
            className="bar"
            style={{ backgroundSize: `${((Number(value) / largest) * 100).toFixed(1)}% 0.75rem, 100% 0.75rem` }}
          >
            <dt className="text-base">{children}</dt>
            <dd className="max-w-1/2 flex-none text-right text-base font-semibold tabular-nums sm:text-h4">{text}</dd>
          </div>
        ))}
      </dl>
    </Figure>
  );
}
