import { useSite } from '../context';

export function ShareButton({ title }: { title: string }) {
  const { share, copied, copyByHand } = useSite().words.articles;
  return (
    <div data-unsearched className="flex min-w-0 items-center gap-4 noscript:hidden print:hidden">
      <button
        type="button"
        data-share={title}
        data-copied={copied}
        data-by-hand={copyByHand}
        className="button button-outline min-h-11 flex-none"
      >
        {share}
      </button>
      <p role="status" className="min-w-0 text-sm text-safe" />
    </div>
  );
}
