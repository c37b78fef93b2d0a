import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { screens } from '../../../desk/screens';
import { api, queryString } from '../../../desk/ui/api';
import { formatCount } from '../../../desk/ui/format';
import { useSession } from '../../../desk/ui/session';

/** Fewer letters than this stand in every document. */
const shortest = 3;

export const countPlaces = (places: number, documents: number) =>
  `${formatCount(places, 'place')} in ${formatCount(documents, 'document')}`;

/** How often the site's text has these words, and the way to each place. It asks only once `isReady`. */
export function useMentions(text: string, isReady = true) {
  const isWanted = useSession().may(screens.replace.needs) && text.length >= shortest;
  const { data, isPending } = useQuery(
    api.replace.count.queryOptions({
      input: { text },
      enabled: isWanted && isReady,
      gcTime: 0,
      refetchOnWindowFocus: false,
    }),
  );
  const to = `${screens.replace.path}?${queryString({ q: text })}`;
  return {
    isPending: isWanted && isPending,
    found: data?.places ? { to, detail: countPlaces(data.places, data.documents) } : undefined,
  };
}

/** A list is searched by titles and addresses, so this leads on to the words inside documents. */
export function MentionsLink({ text }: { text: string }) {
  const { found } = useMentions(text);
  return (
    // Its line is kept while it loads, so that the rows do not move under the pointer.
    text && (
      <p className="-mt-1 mb-2 min-h-6 truncate text-sm text-muted">
        {found && (
          <>
            In the site’s text:{' '}
            <Link to={found.to} className="link">
              {found.detail}
            </Link>
          </>
        )}
      </p>
    )
  );
}
