import { useState } from 'react';
import type { ConnectionView } from './views';

/** By field. For a saved secret, an empty text means that it is being replaced, and null that it is being removed. */
type Typed = Record<string, string | null | undefined>;

/** Only what the person has changed. Everything else follows the connection as the server has it. */
export interface Draft {
  /** The connection's revision at the first change. */
  revision?: string | null;
  method?: string;
  /** By method, so that a host typed for one never ends up folded away in another. */
  values?: Record<string, Typed>;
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

  const withoutSecrets = (values: Record<string, Typed>) =>
    methods.map(({ id, fields }) => {
      const secrets = fields.filter((field) => field.secret && values[id]?.[field.name]);
      return [id, { ...values[id], ...Object.fromEntries(secrets.map((field) => [field.name, ''])) }];
    });

  function edit(change: Draft) {
    const before = read();
    const values = { ...before.values };
    for (const [id, typed] of Object.entries(change.values ?? {})) values[id] = { ...values[id], ...typed };
    const next = { ...before, revision: before.revision === undefined ? revision : before.revision, ...change, values };
    drafts.set(name, next);
    setDraft(next);
    sessionStorage.setItem(
      keyOf(name),
      JSON.stringify({ ...next, values: Object.fromEntries(withoutSecrets(values)) }),
    );
  }

  function discard() {
    forgetDraft(name);
    setDraft({});
  }

  return { draft, edit, discard };
}
