import { Suspense } from 'react';
import { onDemand } from '../../desk/ui/on-demand';
import type { Change } from '../difference';

const WordDiff = onDemand(() => import('./word-diff'));

/** Lists the changes to a document: where each one is, and which words were removed and added. */
export function Changes({ changes }: { changes: Change[] }) {
  if (changes.length === 0) return <p className="text-sm text-muted">No word or setting differs.</p>;
  return (
    <ul className="grid gap-3 text-sm">
      {changes.map((change) => (
        <li key={JSON.stringify(change)}>
          <p className="text-xs font-semibold text-muted">{change.place}</p>
          <div className="whitespace-pre-wrap">
            <Suspense>{change.moved ? 'Moved here' : <WordDiff {...change} />}</Suspense>
          </div>
        </li>
      ))}
    </ul>
  );
}
