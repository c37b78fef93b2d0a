import 'prosemirror-view/style/prosemirror.css';
import 'prosemirror-gapcursor/style/gapcursor.css';
import './article-editor.css';
import { useMemo } from 'react';
import type { RichNode } from '../../../content/rich-text/schema';
import { placeholdersIn } from '../../../lib/placeholders';
import type { BodyProps } from '../body';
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

  const details = {
    file,
    value: fields,
    onChange: (changed: Values) => onChange({ ...changed, body }),
    faults: faults.filter(({ field }) => field && field[0] !== 'body'),
    goTo,
  };
  return (
    <div className="grid md:h-full md:grid-cols-[minmax(0,1fr)_20rem] xl:grid-cols-[minmax(0,1fr)_24rem]">
      <div className="tone-white relative min-w-0 scroll-pb-20 md:overflow-y-auto">
        <div className="article-title">
          <Fields {...details} only={['title']} />
        </div>
        <RichText
          file={file}
          label="Article text"
          size="article"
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
      <Details {...details} />
    </div>
  );
}
