import { useState } from 'react';
import { useAction } from '../../desk/ui/action';
import { ApiError, api, type Inputs } from '../../desk/ui/api';

export type Change = Inputs['connections']['save'];

const colleague =
  'A colleague has just changed this, or removed it. It is shown as it is now, under what you typed. Check it, and try again.';

/** Saves a change or takes it to a consent screen, and keeps the error if the server refuses. */
export function useSubmit(onOutdated: () => void) {
  const [error, setError] = useState<ApiError>();
  const { busy, change } = useAction();

  const attempt = (work: () => Promise<void>) =>
    change(async () => {
      setError(undefined);
      await work().catch((thrown: ApiError) => {
        if (thrown.status === 409) onOutdated();
        setError(thrown.status === 409 ? new ApiError(colleague, 409) : thrown);
      });
    });

  return {
    busy,
    error,
    setError,
    save: (input: Change, onSaved: () => void) => attempt(() => api.connections.save.call(input).then(onSaved)),
    consent: (input: Change, returnTo: string) =>
      attempt(async () => location.assign((await api.connections.consent.call({ ...input, returnTo })).url)),
  };
}
