import { useEffect, useState } from 'react';
import { api } from '../../desk/ui/api';
import type { ShownFault } from '../places';
import type { Candidate } from '../publish-drafts';

/** Checks are debounced, because each one renders the site. */
const debounceMs = 1200;

export const draftVersions = (drafts: Candidate[]) => drafts.map(({ file, version }) => ({ file, version }));

/**
 * Holds the faults of the last check. While there are any, every save is checked again, so that fixed faults disappear.
 */
export function useFaults(file: string, version: string) {
  const [found, setFound] = useState({ faults: [] as ShownFault[], files: [file], version });
  const { faults, files } = found;
  const isStale = faults.length > 0 && found.version !== version;

  useEffect(() => {
    if (!isStale) return;
    let isCurrent = true;
    async function check() {
      const drafts = draftVersions(
        (await api.publishing.candidates.call({ file })).filter((each) => each.needed || files.includes(each.file)),
      );
      const { faults } = drafts.length ? await api.publishing.review.call({ drafts }) : { faults: [] };
      if (isCurrent) setFound({ faults, files, version });
    }
    // If the check fails to run, the previous faults stay on the screen.
    const timer = setTimeout(() => check().catch(() => {}), debounceMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isStale, file, files, version]);

  return [faults, (faults: ShownFault[], files: string[]) => setFound({ faults, files, version })] as const;
}
