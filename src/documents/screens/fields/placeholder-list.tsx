import { useEditorSite } from '../site';

export function PlaceholderList() {
  const { placeholders } = useEditorSite();
  return (
    <details className="text-xs text-muted">
      <summary className="py-1 font-semibold">Words that fill themselves in</summary>
      <p className="mt-1">Type one of these, with its braces, in any text. The site shows today’s value.</p>
      <dl className="mt-2 grid gap-1.5">
        {Object.entries(placeholders).map(([key, value]) => (
          <div key={key}>
            <dt className="font-mono text-fg select-all">{`{${key}}`}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
