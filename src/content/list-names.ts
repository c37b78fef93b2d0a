import type { Shared } from './content';
import { defaultLanguage, inLanguage, wordsIn } from './languages/languages';

const own = <Value>(record: Record<string, Value> = {}, key: string) =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** The name of each mailing list, by its id. The list of the blog's sign-up form is first, and so is the default. */
export function listNames({ lists, forms }: Pick<Shared, 'lists' | 'forms'>): Record<string, string> {
  const isMain = (id: string) => Number(id === forms.subscribe?.list);
  const names = Object.entries(lists).map(([id, { name }]) => [id, name] as const);
  return Object.fromEntries(names.sort((a, b) => isMain(b[0]) - isMain(a[0]) || a[1].localeCompare(b[1])));
}

/** What a sentence to a subscriber calls a list. One that has been removed is called by its id, so its links still work. */
export function listPhrase(shared: Shared, id: string, lang = defaultLanguage): string {
  const hasOwnWords = lang !== defaultLanguage && own(shared.words, lang) && !shared.languages?.[lang]?.hidden;
  const inWords = hasOwnWords ? own(wordsIn(shared, lang).subscriptions.lists, id) : undefined;
  const list = own(inLanguage(shared, lang).lists, id) ?? own(shared.lists, id);
  return inWords ?? list?.phrase ?? list?.name ?? id;
}
