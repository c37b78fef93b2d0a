import type { ContentsEntry } from '../../content/articles/anchors';
import { useSite } from '../context';
import { Icon } from '../ui/icon';

const indents: Record<number, string> = { 2: 'pl-4 font-medium text-fg', 3: 'pl-7 text-muted', 4: 'pl-10 text-muted' };

export function Contents({ entries }: { entries: ContentsEntry[] }) {
  const labels = useSite().words.articles;
  return (
    <nav aria-label={labels.contents} className="lg:sticky lg:top-24 print:hidden">
      <details open className="group rounded-card border-line max-lg:border max-lg:px-4">
        <summary className="flex list-none items-center justify-between py-3 text-base font-semibold lg:pt-0">
          {labels.contents}
          <Icon name="chevron" className="size-5 text-accent group-open:rotate-180" />
        </summary>
        <ol
          data-contents
          className="contents-list relative max-h-80 overflow-y-auto text-sm lg:max-h-[calc(100dvh-9rem)]"
        >
          {entries.map(({ id, title, level }) => (
            <li key={id}>
              <a
                href={`#${id}`}
                className={`block border-l border-line py-1.5 leading-snug -outline-offset-2 hover:text-accent aria-[current]:border-accent aria-[current]:text-accent aria-[current]:shadow-[inset_2px_0] ${indents[level]}`}
              >
                {title}
              </a>
            </li>
          ))}
        </ol>
      </details>
    </nav>
  );
}
