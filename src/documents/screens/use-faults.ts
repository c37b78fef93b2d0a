import { useEffect, useState } from 'react';
import { api } from '../../desk/ui/api';
import type { ShownFault } from '../places';
import type { Candidate } from '../publish-drafts';

/** Each check renders the site, so it waits for the typing to end. */
const restMs = 1200;

export const asSeen = (drafts: Candidate[]) => drafts.map(({ file, version }) => ({ file, version }));

/** The faults of the last check. While there are any, each save is checked again, so they go as they are mended. */
export function useFaults(file: string, version: string) {
  const [found, setFound] = useState({ faults: [] as ShownFault[], files: [file], version });
  const { faults, files } = found;
  const isStale = faults.length > 0 && found.version !== version;

  useEffect(() => {
    if (!isStale) return;
    let wanted = true;
    async function check() {
      const drafts = asSeen(
        (await api.publishing.candidates.call({ file })).filter((each) => each.needed || files.includes(each.file)),
      );
      const { faults } = drafts.length ? await api.publishing.review.call({ drafts }) : { faults: [] };
      if (wanted) setFound({ faults, files, version });
    }
    // If it cannot be checked now, the faults stay as they were.
    const timer = setTimeout(() => check().catch(() => {}), restMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [isStale, file, files, version]);

  return [faults, (faults: ShownFault[], files: string[]) => setFound({ faults, files, version })] as const;
}
