import type { Shared } from '../content/content';
import type { LeadKind } from '../store/records';
import type { Db } from '../store/schema';
import { codedChoices, siteLabels } from './labels';
import { backfillSearchText, type Search } from './queries/search';

/** The search of the desk and the commands, for a `LeadFilter`. It reads the notes on those kinds of lead. */
export async function searchFor(db: Db, shared: Shared, text: string, notesOf: readonly LeadKind[]): Promise<Search> {
  await backfillSearchText(db);
  return { text, choices: codedChoices(siteLabels(shared)), notesOf };
}
