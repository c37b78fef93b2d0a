import { isReservedName } from '../../../content/kinds/forms';
import { isStandard } from '../../../forms/fields';
import { slugOf } from '../../../lib/slug';

/** Derives a valid, unused name for a custom field from its label: "Team size?" gives `teamSize`. */
export function nameFor(label: string, taken: string[]): string {
  const words = slugOf(label)?.split('-').slice(0, 5) ?? [];
  const joined = words.join('-').replace(/-(.)/g, (_, first: string) => first.toUpperCase());
  const stem = (/^[a-z]/.test(joined) ? joined : `question${joined}`).slice(0, 36);
  let name = stem;
  for (let number = 2; taken.includes(name) || isStandard(name) || isReservedName(name); number++) name = stem + number;
  return name;
}
