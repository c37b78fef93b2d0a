import type { Shared } from '../content/content';
import type { LeadKind } from '../store/records';
import type { Db } from '../store/schema';
import { codedChoices, siteLabels } from './labels';
import { backfillSearchText, type Search } from './queries/search';

/** Builds the `search` of a `LeadFilter`. Notes are searched only on the kinds of lead in `notesOf`. */
export async function searchFor(db: Db, shared: Shared, text: string, notesOf: readonly LeadKind[]): Promise<Search> {
  await backfillSearchText(db);
  return { text, choices: codedChoices(siteLabels(shared)), notesOf };
}
