import type { kinds } from './kinds';
import type { Language } from './languages/languages';

type Kinds = typeof kinds;
type ValueOf<Name extends keyof Kinds> = NonNullable<ReturnType<Kinds[Name]['read']>>;

/** Every document, parsed and validated. The documents of a folder are keyed by name. */
type Documents = {
  [Name in keyof Kinds]: Kinds[Name]['files'] extends string ? ValueOf<Name> : Record<string, ValueOf<Name>>;
};

/** `languages` is made from the translations as the site is published. */
export type Content = Documents & { languages?: Record<string, Language> };

const unshared = ['pages', 'articles', 'redirects', 'translations'] as const;

/** The documents that any page may use, and that the server needs while it handles requests. */
export interface Shared extends Omit<Documents, (typeof unshared)[number]> {
  languages?: Record<string, Language>;
}

export const isShared = (kind: string) => !unshared.some((name) => name === kind);

export const sharedOf = (content: Content) =>
  Object.fromEntries(Object.entries(content).filter(([kind]) => isShared(kind))) as unknown as Shared;
