import type { FieldValues } from '../../forms/fields';

const inMemory = new Map<string, string>();
type Store = 'sessionStorage' | 'localStorage';

/** The storage key for the details of the last form that was sent. */
export const detailsKey = 'typed';

/** The storage key for the language of the last page that was not in English. */
export const languageKey = 'language';

// A locked-down browser throws on any use of storage. Values are then kept in memory until the page unloads.

export function readStored(key: string, store: Store = 'sessionStorage'): string | undefined {
  try {
    return window[store].getItem(key) ?? inMemory.get(store + key);
  } catch {
    return inMemory.get(store + key);
  }
}

/** Stores a value, or removes an empty one. Returns false if storage is unavailable and memory was used. */
export function writeStored(key: string, value: string, store: Store = 'sessionStorage'): boolean {
  try {
    if (value) window[store].setItem(key, value);
    else window[store].removeItem(key);
    inMemory.delete(store + key);
    return true;
  } catch {
    inMemory.set(store + key, value);
    return false;
  }
}

/** What was typed in a form and has not been sent. */
export const readDraft = (key: string): FieldValues | null => JSON.parse(readStored(`typed ${key}`) ?? 'null');

export const writeDraft = (key: string, values?: FieldValues) => writeStored(`typed ${key}`, JSON.stringify(values));
