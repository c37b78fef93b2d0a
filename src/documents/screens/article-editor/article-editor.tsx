import { useMemo, useRef } from 'react';
import type { RichNode } from '../../../content/rich-text/schema';
import { placeholdersIn } from '../../../lib/placeholders';
import type { BodyProps } from '../body';
import { SchemaFields } from '../fields/schema-fields';
import type { Values } from '../fields/spec';
import { Details, Fields } from './details';
import { RichText } from './rich-text/rich-text';

const noBlocks: RichNode[] = [];

/** The words in braces that are plain text, outside code. Each may be a mistyped name or claim. */
const strayBraces = ({ type, text = '', marks = [], content = [] }: RichNode): string[] =>
  type === 'codeBlock' || marks.some((mark) => mark.type === 'code')
    ? []
    : [...placeholdersIn(text), ...content.flatMap(strayBraces)];

export default function ArticleEditor({ file, data, onChange, readOnly, faults, goTo }: BodyProps) {
  const { body: given, ...fields } = data;
  const body = (given ?? noBlocks) as RichNode[];
  const strays = useMemo(() => [...new Set(body.flatMap(strayBraces))].map((key) => `{${key}}`).join(', '), [body]);

  const changeFields = useRef((_: Values) => {});
  changeFields.current = (changed) => onChange({ ...changed, body });
  // biome-ignore lint/correctness/useExhaustiveDependencies: typing in the text must not draw and check every field again
  const { title, details } = useMemo(() => {
    const props = {
      file,
      value: fields,
      onChange: (changed: Values) => changeFields.current(changed),
      faults: faults.filter(({ field }) => field && field[0] !== 'body'),
      goTo,
    };
    return { title: <Fields {...props} only={['title']} />, details: <Details {...props} /> };
  }, [file, JSON.stringify(fields), faults, goTo]);

  return (
    <div className="grid md:h-full md:grid-cols-[minmax(0,1fr)_20rem] xl:grid-cols-[minmax(0,1fr)_24rem]">
      <div className="tone-white relative min-w-0 scroll-pb-20 md:overflow-y-auto">
        <div className="article-title">{title}</div>
        <RichText
          file={file}
          label="Article text"
          size="article"
          SchemaFields={SchemaFields}
          hint="Write here, or paste from Google Docs or Word."
          value={body}
          onChange={(changed) => onChange({ ...fields, body: changed })}
          readOnly={readOnly}
          faults={faults.filter(({ field }) => field?.[0] === 'body')}
          goTo={goTo?.field?.[0] === 'body' ? goTo : undefined}
        />
        <p role="status" className="notice sticky bottom-3 mx-auto w-fit max-w-2xl empty:p-0">
          {strays && `Readers will see ${strays} as typed, with the braces.`}
        </p>
      </div>
      {details}
    </div>
  );
}
