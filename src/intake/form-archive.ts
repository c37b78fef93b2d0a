import type { Shared } from '../content/content';
import { type Form, findForm } from '../forms/form';
import { readFormRevisions, saveFormRevisions } from '../leads/queries/form-revisions';
import type { Site } from '../publishing/site';
import { withinDeadline } from '../store/deadline';
import { StoreUnavailable } from '../store/outages';
import type { Store } from '../store/store';

/** Short enough that the lead can still be stored or spooled within the browser's ten-second timeout. */
const lookupTimeoutMs = 1500;

export type FormArchive = ReturnType<typeof createFormArchive>;

/** Keeps every served revision of each form, so that a page opened before a publish can still be submitted. */
export function createFormArchive(store: Store, site: Pick<Site, 'shared' | 'onShared' | 'isReady' | 'catchUpShared'>) {
  const [{ db }, { shared }] = [store, site];
  const cache = new Map<string, Form>();
  let unsaved: Form[] = [];

  function keep({ forms }: Shared) {
    for (const form of Object.values(forms)) {
      if (!form.revision || cache.has(form.revision)) continue;
      cache.set(form.revision, form);
      unsaved.push(form);
    }
  }
  // Two publishes can come between one save and the next, and a visitor can have opened the page in between.
  keep(shared());
  site.onShared(keep);

  async function revisionOf(revision: string): Promise<Form | undefined> {
    if (cache.has(revision)) return cache.get(revision);
    const form = (await withinDeadline(readFormRevisions(db, [revision]), lookupTimeoutMs)).get(revision);
    if (form) cache.set(revision, form);
    return form;
  }

  return {
    async saveServed(): Promise<void> {
      keep(shared());
      const saving = [...unsaved];
      await saveFormRevisions(db, saving);
      unsaved = unsaved.slice(saving.length);
    },

    /**
     * Returns the form at that revision, falling back to the current form. Rejects only if there is no current form and
     * the store is unavailable.
     */
    async find(id: unknown, revision: unknown): Promise<Form | undefined> {
      const hasRevision = typeof revision === 'string' && /^[0-9a-f]{16}$/.test(revision);
      const served = findForm(shared().forms, id);
      if (served && (hasRevision ? revision === served.revision : site.isReady())) return served;
      const archived = hasRevision && (await revisionOf(revision).catch(() => 'unavailable' as const));
      if (archived && archived !== 'unavailable' && archived.id === id) return archived;
      // The form may have been published through another instance, and this one's pages may not have caught up.
      const isKnown = archived !== 'unavailable' && (await site.catchUpShared(store));
      const current = findForm(shared().forms, id);
      if (!current && !isKnown) throw new StoreUnavailable();
      return current;
    },
  };
}
