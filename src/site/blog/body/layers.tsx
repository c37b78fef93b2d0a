import { type DiagramProps, Figure } from './figure';

/** A stack of slabs, top first, each beside its description. */
export function Layers({ caption, parts: layers }: DiagramProps<{ title: string }>) {
  return (
    <Figure caption={caption} tone="night">
      <ol className="isolate sm:py-4">
        {layers.map(({ key, title, children }, index) => (
          <li key={key} className="group flex items-center gap-4 sm:gap-10">
            <svg
              aria-hidden="true"
              viewBox="0 0 200 104"
              className="relative -my-6 w-16 flex-none overflow-visible stroke-accent sm:w-56"
              style={{ zIndex: -index }}
            >
              <path d="M0 46v12l100 46 100-46V46" className="fill-night" />
              <path d="M100 0l100 46-100 46L0 46z" className="fill-night" />
              <path
                d="M100 0l100 46-100 46L0 46zm0 92v12"
                className="fill-brand"
                fillOpacity={(1 - index / layers.length).toFixed(2)}
              />
            </svg>
            <div className="min-w-0 grow border-line py-3 not-group-last:border-b">
              <b className="block text-base">{title}</b>
              <div className="text-muted">{children}</div>
            </div>
          </li>
        ))}
      </ol>
    </Figure>
  );
}
