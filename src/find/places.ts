import type { Kind } from '../content/kind';
import { kinds } from '../content/kinds';
import { type Spec, specOf } from '../documents/screens/fields/spec';
import { lists } from '../documents/screens/lists';
import type { Workspace } from '../documents/workspace';

/** A document, or one field of a setting. */
interface Place {
  title: string;
  detail: string;
  keywords?: string;
  path?: string;
  isSetting: boolean;
  file: string;
  field?: string[];
}

/** The labels below a list, whose entries have no fixed path. They find the list itself. */
const labelsIn = ({ title, items, properties = {} }: Spec = {}): string[] =>
  [title ?? [], items ? labelsIn(items) : [], Object.values(properties).flatMap(labelsIn)].flat();

/** Comes from the schema and not the data, so that a setting is found before it has been set. */
function fieldsIn({ properties = {} }: Spec, parent: Place, trail: string): Place[] {
  return Object.entries(properties).flatMap(([key, spec]) => {
    const { title = key, items } = spec;
    const field = [...(parent.field ?? []), key];
    const place = { ...parent, title, detail: trail, keywords: [key, ...labelsIn(items)].join(' '), field };
    return [place, ...fieldsIn(spec, place, `${trail} › ${title}`)];
  });
}

export function placesIn({ sources, describe }: Workspace): Place[] {
  return Object.keys(sources).flatMap((file) => {
    const { kind, title, path } = describe(file);
    const { label, help = '', files, schema }: Kind<unknown> = kinds[kind];
    const isSetting = !(kind in lists);
    const detail = label === title ? 'Settings' : [label, path].filter(Boolean).join(' · ');
    const place = { title, detail, keywords: `${file.replace(/\.\w+$/, '')} ${help}`, path, isSetting, file };
    return typeof files === 'string' ? [place, ...fieldsIn(specOf(schema), place, title)] : [place];
  });
}
