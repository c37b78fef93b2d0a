import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Fault } from '../../content/fault';
import { type ApiError, api } from '../../desk/ui/api';
import type { ShownFault } from '../places';
import type { ValidationResult } from '../plan';
import type { Candidate } from '../publish-drafts';
import { draftVersions } from './use-faults';

export interface ReviewProps {
  file: string;
  title: string;
  onFaults(faults: ShownFault[], files: string[]): void;
  onShow(fault: Fault): void;
  onClose(): void;
}

type Seen = ReturnType<typeof draftVersions>[number];

/** The drafts stay as they were when the dialog opened, so that what is published is what the person was shown. */
const asOpened = { staleTime: 'static', gcTime: 0 } as const;

/** Checks the open document's draft with the other drafts that are chosen, and finds what they would change. */
export function useReview({ file, onFaults }: ReviewProps, isChosen: (other: Candidate) => boolean) {
  const candidates = useQuery(api.publishing.candidates.queryOptions({ input: { file }, ...asOpened }));
  const chosen = candidates.data?.filter((each) => each.file === file || isChosen(each)) ?? [];
  const drafts = draftVersions(chosen);
  const files = drafts.map((each) => each.file);
  const [refused, setRefused] = useState<{ key: string; faults: ShownFault[] }>();
  const key = JSON.stringify(drafts);

  /** A conflict means that a colleague has changed a draft, so the person is shown it as it is now. */
  function showAgain(error: ApiError): never {
    if (error.status === 409) void candidates.refetch();
    throw error;
  }
  const check = useQuery({
    queryKey: api.publishing.review.key({ input: { drafts } }),
    async queryFn({ signal }) {
      const review = await api.publishing.review.call({ drafts }).catch(showAgain);
      if (!signal.aborted) onFaults(review.faults, files);
      return review;
    },
    enabled: files.includes(file),
    ...asOpened,
  });
  const faults = refused?.key === key ? refused.faults : (check.data?.faults ?? []);
  const isGone = candidates.data && !files.includes(file);
  const error = isGone ? 'There is no draft any more.' : (candidates.error ?? check.error)?.message;

  async function submit<Result extends ValidationResult>(send: (own: Seen, drafts: Seen[]) => Promise<Result>) {
    const own = drafts.find((each) => each.file === file);
    if (!own) throw new Error(error);
    const result = await send(own, drafts).catch(showAgain);
    setRefused({ key, faults: result.faults });
    onFaults(result.faults, files);
    return result;
  }
  return {
    result: check.data,
    error,
    faults,
    others: candidates.data?.filter((each) => each.file !== file) ?? [],
    isBlocked: candidates.isPending || faults.length > 0 || (!check.data && chosen.some(({ toRead }) => toRead)),
    submit,
  };
}
