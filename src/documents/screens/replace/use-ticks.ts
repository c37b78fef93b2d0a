import { useState } from 'react';

const storageKey = 'replace-ticks';

type Choices = { search: string; ticks: Record<string, boolean> };

function remembered(): Choices | undefined {
  try {
    return JSON.parse(`${sessionStorage.getItem(storageKey)}`);
  } catch {}
}

/** Which places of a search are ticked. The tab remembers them, so that they outlast a reload or a visit to the editor. */
export function useTicks(search: string, cautioned: string[]) {
  const [choices, setChoices] = useState(remembered);
  const ticks = choices?.search === search ? choices.ticks : {};
  const unticked = new Set(cautioned);
  return {
    isTicked: (id: string) => ticks[id] ?? !unticked.has(id),
    /** Ticking several at once passes over those that have a caution, which must each be chosen. */
    tick(ids: string[], value: boolean) {
      const chosen =
        value && ids.length > 1 && !ids.every((id) => unticked.has(id)) ? ids.filter((id) => !unticked.has(id)) : ids;
      const next = { search, ticks: { ...ticks, ...Object.fromEntries(chosen.map((id) => [id, value])) } };
      setChoices(next);
      try {
        sessionStorage.setItem(storageKey, JSON.stringify(next));
      } catch {}
    },
  };
}

export type Ticks = ReturnType<typeof useTicks>;

export const forgetTicks = () => sessionStorage.removeItem(storageKey);
