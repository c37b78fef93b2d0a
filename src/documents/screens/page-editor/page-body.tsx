import { useState } from 'react';
import type { BodyProps } from '../body';
import { asList, asValues } from '../fields/spec';
import { useUndo } from '../fields/undo';
import { useKeys } from '../fields/use-keys';
import { PageContext } from './page-data';
import { Workspace } from './workspace';

/** The editor of a page. */
export default function PageBody(props: BodyProps) {
  const { data, faults, goTo } = props;
  const { change, history } = useUndo(props);
  const { blocks, ...details } = data;
  const items = useKeys(asList(blocks)).map((id, at) => ({ id, block: asValues(asList(blocks)[at]) }));
  // A block is chosen by its index, because a new one has no id yet. From then on, the selection follows its id.
  const [selected, setSelected] = useState<string | number>();
  if (typeof selected === 'number') setSelected(items[selected]?.id);
  return (
    <PageContext
      value={{
        data,
        details,
        items,
        selected: selected as string | undefined,
        select: setSelected,
        change,
        history,
      }}
    >
      <Workspace faults={faults} goTo={goTo} />
    </PageContext>
  );
}
