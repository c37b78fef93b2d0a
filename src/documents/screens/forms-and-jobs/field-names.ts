import { isKeptName } from '../../../content/kinds/forms';
import { slugOfName } from '../../../content/kinds/vendor';
import { isStandard } from '../../../forms/fields';

/** A name for an extra field that the form can take: "Team size?" gives `teamSize`. */
export function nameFor(label: string, taken: string[]): string {
  const words = slugOfName(label.replace(/['’]/g, ''))?.split('-').slice(0, 5) ?? [];
  const joined = words.join('-').replace(/-(.)/g, (_, first: string) => first.toUpperCase());
  const stem = (/^[a-z]/.test(joined) ? joined : `question${joined}`).slice(0, 36);
  let name = stem;
  for (let number = 2; taken.includes(name) || isStandard(name) || isKeptName(name); number++) name = stem + number;
  return name;
}
