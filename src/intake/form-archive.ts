import type { Shared } from '../content/content';
import { type Form, findForm } from '../forms/form';
import { readFormRevisions, saveFormRevisions } from '../leads/queries/form-revisions';
import { withinDeadline } from '../store/deadline';
import type { Store } from '../store/store';

/** A lead must still be stored, or spooled, within the browser's ten seconds. */
const lookUpMs = 1500;

export type FormArchive = ReturnType<typeof createFormArchive>;

/** Every revision of a form that has been served, so that a page which was opened before a publish still sends. */
export function createFormArchive({ db }: Store, shared: () => Shared) {
  const known = new Map<string, Form>();
  let unsaved: Form[] = [];

  async function revisionOf(revision: string): Promise<Form | undefined> {
    if (known.has(revision)) return known.get(revision);
    const form = (await withinDeadline(readFormRevisions(db, [revision]), lookUpMs)).get(revision);
    if (form) known.set(revision, form);
    return form;
  }

  return {
    async saveServed(): Promise<void> {
      for (const form of Object.values(shared().forms)) {
        if (!form.revision || known.has(form.revision)) continue;
        known.set(form.revision, form);
        unsaved.push(form);
      }
      const saving = [...unsaved];
      await saveFormRevisions(db, saving);
      unsaved = unsaved.slice(saving.length);
    },

    /** The form at that revision, or else as it is today. Rejects only if there is neither and the store is away. */
    async find(id: unknown, revision: unknown): Promise<Form | undefined> {
      const today = findForm(shared().forms, id);
      if (typeof revision !== 'string' || revision === today?.revision || !/^[0-9a-f]{16}$/.test(revision))
        return today;
      const shown = await revisionOf(revision).catch((error) => today ?? Promise.reject(error));
      return shown && shown.id === id ? shown : today;
    },
  };
}
