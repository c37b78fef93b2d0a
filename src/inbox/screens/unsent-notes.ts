import { readStored, writeStored } from '../../site/visit/storage';

// Notes that have been typed and not added. They are kept in sessionStorage, so they survive a reload and end with the tab.

const key = 'unsent-notes';

interface Person {
  /** Undefined for the holder of the shared token. */
  id?: string;
}

let unsent: { author?: string; byLead: Record<string, string> } = JSON.parse(readStored(key) ?? '{"byLead":{}}');

const notesOf = ({ id }: Person) => (unsent.author === id ? unsent.byLead : {});

export const unsentNote = (me: Person, leadId: string) => notesOf(me)[leadId] ?? '';

export function keepUnsentNote(me: Person, leadId: string, text: string): void {
  const { [leadId]: _earlier, ...others } = notesOf(me);
  unsent = { author: me.id, byLead: text ? { ...others, [leadId]: text } : others };
  store();
}

const store = () => writeStored(key, Object.keys(unsent.byLead).length ? JSON.stringify(unsent) : '');

/**
 * Call this with whoever is signed in, or with nobody. Signing out loads a new page, so the notes go with it. If the
 * session has only expired, they stay in memory for their author to sign in again.
 */
export function keepNotesOnlyFor(me: Person | undefined): void {
  if (!me) return void writeStored(key, '');
  unsent = { author: me.id, byLead: notesOf(me) };
  store();
}
