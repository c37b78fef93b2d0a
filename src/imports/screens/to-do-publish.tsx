import { useState } from 'react';
import { Action } from '../../desk/ui/action';
import { api, type Outputs } from '../../desk/ui/api';
import { Panel } from '../../desk/ui/screen';
import { slicesOf } from '../../lib/slices';
import { counted } from '../../lib/wording';
import { postsPerPublish } from '../limits';
import { PostLink, type Remaining } from './to-do-rows';

type Outcome = Outputs['imported']['publish'][number];

/** Publishes the articles that need nothing more, and says what stopped any of them. */
export function PublishPanel({ ready, behind }: Pick<Remaining, 'ready' | 'behind'>) {
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});
  const [done, setDone] = useState('');

  async function publish() {
    // Oldest first, as posts mostly link to older ones. Those that lack links come last, once the rest are live.
    const files = [...ready.toReversed(), ...behind].map(({ file }) => file);
    const all: Record<string, Outcome> = {};
    async function send(batch: string[]) {
      for (const outcome of await api.imported.publish.call({ files: batch })) all[outcome.file] = outcome;
      setOutcomes({ ...all });
    }
    for (const batch of slicesOf(files, postsPerPublish)) {
      setDone(files.length > postsPerPublish ? ` ${Object.keys(all).length} of ${files.length}` : '');
      await send(batch);
    }
    const unlinked = files.filter((file) => all[file]?.isLive && all[file].unlinked.length);
    if (files.length > postsPerPublish) for (const batch of slicesOf(unlinked, postsPerPublish)) await send(batch);
    const count = ready.filter(({ file }) => all[file]?.isLive).length;
    return ready.length ? `Published ${counted(count, 'article')}.` : 'Every link that leads somewhere is now live.';
  }

  const list = (label: string, posts: Remaining['ready']) => (
    <ul aria-label={label} className="mt-2 grid max-h-72 gap-1.5 overflow-y-auto text-sm">
      {posts.map((post) => {
        const { faults = [], unlinked = [] } = outcomes[post.file] ?? {};
        return (
          <li key={post.file}>
            <PostLink {...post} />
            {faults.length > 0 && <p className="field-error text-xs">It stays a draft: {faults.join('; ')}.</p>}
            {unlinked.length > 0 && (
              <p className="text-xs text-muted wrap-anywhere">Not found: {unlinked.join(', ')}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
  return (
    <Panel title={ready.length ? `Ready to publish (${ready.length})` : 'Published'}>
      {ready.length > 0 && (
        <>
          <p className="text-sm text-muted">They were public. Their old addresses redirect as soon as they are live.</p>
          {list('Ready to publish', ready)}
        </>
      )}
      {behind.length > 0 && (
        <>
          <p className="text-sm text-muted not-nth-2:mt-4">
            These are live, and their drafts have more: links to pages that were not on the site, or a later import’s
            changes.
          </p>
          {list('Live, with more in the draft', behind)}
        </>
      )}
      <Action run={publish} className="button button-small mt-4" busyLabel={`Publishing…${done}`}>
        {ready.length ? `Publish ${counted(ready.length, 'article')}` : 'Publish these again'}
      </Action>
    </Panel>
  );
}
