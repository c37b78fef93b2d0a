import type { Shared } from '../content/content';
import { type Form, findForm } from '../forms/form';
import { readFormRevisions, saveFormRevisions } from '../leads/queries/form-revisions';
import { withinDeadline } from '../store/deadline';
import type { Store } from '../store/store';

/** Short enough that the lead can still be stored or spooled within the browser's ten-second timeout. */
const lookupTimeoutMs = 1500;

export type FormArchive = ReturnType<typeof createFormArchive>;

/** Keeps every served revision of each form, so that a page opened before a publish can still be submitted. */
export function createFormArchive({ db }: Store, shared: () => Shared) {
  const cache = new Map<string, Form>();
  let unsaved: Form[] = [];

  async function revisionOf(revision: string): Promise<Form | undefined> {
    if (cache.has(revision)) return cache.get(revision);
    const form = (await withinDeadline(readFormRevisions(db, [revision]), lookupTimeoutMs)).get(revision);
    if (form) cache.set(revision, form);
    return form;
  }

  return {
    async saveServed(): Promise<void> {
      for (const form of Object.values(shared().forms)) {
        if (!form.revision || cache.has(form.revision)) continue;
        cache.set(form.revision, form);
        unsaved.push(form);
      }
      const saving = [...unsaved];
      await saveFormRevisions(db, saving);
      unsaved = unsaved.slice(saving.length);
    },

    /**
     * Returns the form at that revision, falling back to the current form. Rejects only if there is no current form and
     * the store is unavailable.
     */
    async find(id: unknown, revision: unknown): Promise<Form | undefined> {
      const current = findForm(shared().forms, id);
      if (typeof revision !== 'string' || revision === current?.revision || !/^[0-9a-f]{16}$/.test(revision))
        return current;
      const archived = await revisionOf(revision).catch((error) => current ?? Promise.reject(error));
      return archived && archived.id === id ? archived : current;
    },
  };
}
