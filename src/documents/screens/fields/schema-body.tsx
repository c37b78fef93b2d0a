import { useState } from 'react';
import type { z } from 'zod';
import type { FieldPath } from '../../../content/fault';
import { kinds } from '../../../content/kinds';
import { kindOf } from '../../../content/read-content';
import { Field } from '../../../desk/ui/field';
import { fill } from '../../../lib/placeholders';
import type { BodyProps } from '../body';
import { useEditorSite } from '../site';
import { fieldId } from './field-props';
import { useGoTo } from './focus';
import { PlaceholderList } from './placeholder-list';
import { SchemaFields } from './schema-fields';
import { type Leaf, leavesOf, specOf } from './spec';
import { UndoTools, useUndo } from './undo';

const maxResults = 30;

function Finder({ leaves, onFind }: { leaves: Leaf[]; onFind(field: FieldPath): void }) {
  const { placeholders } = useEditorSite();
  const [query, setQuery] = useState('');
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found = leaves.filter(({ labels, text }) => {
    const all = [...labels, text, fill(text, placeholders)].join(' ').toLowerCase();
    return words.length > 0 && words.every((word) => all.includes(word));
  });
  return (
    <div>
      <Field
        label="Find a text"
        type="search"
        placeholder="Words that the site shows"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <p role="status" className="mt-1.5 text-xs text-muted">
        {words.length > 0 && `${found.length || 'None'} found`}
        {found.length > maxResults && `. These are the first ${maxResults}.`}
      </p>
      <ul className="mt-1">
        {found.slice(0, maxResults).map(({ path, labels, text }) => (
          <li key={fieldId(path)}>
            <button
              type="button"
              className="block w-full rounded-control px-2 py-1.5 text-left hover:bg-tint"
              onClick={() => onFind(path)}
            >
              <span className="block text-xs text-muted">{labels.join(' › ')}</span>
              <span className="line-clamp-2 text-sm">{fill(text, placeholders)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The editor of any kind that has a schema. */
export default function SchemaBody(props: BodyProps) {
  const { schema } = kinds[kindOf(props.file) ?? 'menus'] as { schema: z.ZodType };
  const value = props.data;
  const { change, history } = useUndo(props);
  const [goTo, setGoTo] = useGoTo(props.goTo);
  return (
    <div className="mx-auto grid max-w-5xl items-start gap-x-10 gap-y-4 p-5 md:grid-cols-[17rem_minmax(0,1fr)] md:py-8">
      <div className="-m-1 grid gap-3 p-1 md:sticky md:top-7 md:max-h-[calc(100dvh-7rem)] md:overflow-y-auto">
        <UndoTools {...history} />
        <Finder leaves={leavesOf(specOf(schema), value)} onFind={(field) => setGoTo({ field })} />
        <PlaceholderList />
      </div>
      <div className="pb-24">
        <SchemaFields schema={schema} value={value} onChange={change} faults={props.faults} goTo={goTo} />
      </div>
    </div>
  );
}
