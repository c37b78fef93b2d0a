import { useState } from 'react';
import type { ConnectionView } from './views';

/** Only what the person has changed. Everything else follows the connection as the server has it. */
export interface Draft {
  /** The connection's revision at the first change. */
  revision?: string | null;
  method?: string;
  /** For a saved secret, an empty text means that it is being replaced, and null that it is being removed. */
  values?: Record<string, string | null | undefined>;
  forms?: string[];
  fieldMap?: Record<string, string>;
}

/** Drafts outlive their dialog. One with its secrets is only ever in memory; the rest of it also survives a reload. */
const drafts = new Map<string, Draft>();
const keyOf = (name: string) => `connection-draft:${name}`;

export function forgetDraft(name: string) {
  drafts.delete(name);
  sessionStorage.removeItem(keyOf(name));
}

export function useDraft({ name, revision, methods }: ConnectionView) {
  const read = (): Draft => drafts.get(name) ?? JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '{}');
  const [draft, setDraft] = useState(read);
  const isSecret = (field: string) =>
    methods.some(({ fields }) => fields.some((each) => each.name === field && each.secret));

  function edit(change: Draft) {
    const before = read();
    const first = before.revision === undefined ? revision : before.revision;
    const next = { ...before, revision: first, ...change, values: { ...before.values, ...change.values } };
    const values = Object.fromEntries(
      Object.entries(next.values).map(([field, value]) => [field, value && isSecret(field) ? '' : value]),
    );
    drafts.set(name, next);
    setDraft(next);
    sessionStorage.setItem(keyOf(name), JSON.stringify({ ...next, values }));
  }

  function discard() {
    forgetDraft(name);
    setDraft({});
  }

  return { draft, edit, discard };
}
