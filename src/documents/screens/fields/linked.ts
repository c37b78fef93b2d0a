import { createContext, use } from 'react';
import { fits } from './misfit';
import { asList, asText, asValues, blankOf, isValues, memberOf, type Spec, type Values } from './spec';

// Some fields depend on a list in an ancestor group. For example, a table's row has one cell for each column.

/** The values of a field's ancestor groups, nearest first. */
export const HoldersContext = createContext<Values[]>([]);

const namesIn = (list: unknown) => asList(list).map((entry) => asText(isValues(entry) ? entry.id : entry));

/** The names in the nearest list that has this key. */
export function useNames(key = '') {
  return namesIn(use(HoldersContext).find((holder) => Array.isArray(holder[key]))?.[key]);
}

/**
 * Returns each name's previous index, or -1 for a new name. It assumes one edit, move, addition or removal at a time.
 */
function placesBefore(old: string[], now: string[]) {
  const differing = now.filter((name, at) => name !== old[at]).length;
  if (old.length === now.length && differing < 2) return [...now.keys()];
  const free = [...old] as (string | undefined)[];
  return now.map((name) => {
    const place = free.indexOf(name);
    if (place >= 0) free[place] = undefined;
    return place;
  });
}

/**
 * Updates the fields that depend on the list `key` after it has changed from `before`. References follow a renamed
 * entry, and cells move with their column.
 */
export function syncLinkedFields(group: Spec, values: Values, key: string, before: unknown): Values {
  const [old, now] = [namesIn(before), namesIn(values[key])];
  if (old.length === now.length && old.every((name, at) => name === now[at])) return values;
  const places = placesBefore(old, now);

  function follow(field: Spec, value: unknown): unknown {
    const spec = memberOf(field, value) ?? {};
    if (spec.among === key && old.includes(asText(value)))
      return now[places.indexOf(old.indexOf(asText(value)))] ?? value;
    if (spec.forEach?.list === key && fits(spec, value)) {
      const { after = 0 } = spec.forEach;
      return places.slice(after).map((place) => asList(value)[place - after] ?? blankOf(spec.items ?? {}));
    }
    if (Array.isArray(value)) return value.map((item) => follow(spec.items ?? {}, item));
    if (!isValues(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, follow(spec.properties?.[name] ?? {}, inner)]),
    );
  }
  return asValues(follow(group, values));
}
