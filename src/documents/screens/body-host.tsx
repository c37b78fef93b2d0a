import { memo, Suspense, useCallback, useRef } from 'react';
import { commentsKey, type Data, withoutComments } from '../../content/data';
import { onDemand } from '../../desk/ui/on-demand';
import { ScreenLoading } from '../../desk/ui/states';
import type { KindName } from '../summary';
import { bodyFor } from './bodies';
import type { BodyProps } from './body';
import { ReadOnly } from './fields/read-only';

const SourceBody = onDemand(() => import('./source-body'));

/** Shows a document in its kind's editor or as source. It is memoised, so that the frame's polling skips the body. */
export const BodyHost = memo(({ kind, isSource, ...props }: BodyProps & { kind: KindName; isSource: boolean }) => (
  <Suspense fallback={<ScreenLoading />}>
    {isSource ? <SourceBody {...props} /> : <FieldsBody kind={kind} {...props} />}
  </Suspense>
));

/** A kind's editor sees only the fields. The comments of the file that they came from are put back on each change. */
function FieldsBody({ kind, data, onChange, ...props }: BodyProps & { kind: KindName }) {
  const Body = bodyFor(kind);
  const last = useRef<{ data: Data; fields: Data }>({ data, fields: withoutComments(data) });
  if (last.current.data !== data) last.current = { data, fields: withoutComments(data) };
  const { readOnly } = props;
  // A ref, because an upload may finish after a colleague has taken over.
  const isLocked = useRef(readOnly);
  isLocked.current = readOnly;
  const change = useCallback(
    (fields: Data) => {
      if (isLocked.current) return;
      const comments = last.current.data[commentsKey];
      last.current = { data: comments ? { [commentsKey]: comments, ...fields } : fields, fields };
      onChange(last.current.data);
    },
    [onChange],
  );
  return (
    <ReadOnly when={readOnly}>
      <Body {...props} data={last.current.fields} onChange={change} />
    </ReadOnly>
  );
}
