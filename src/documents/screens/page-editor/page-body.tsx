import { useState } from 'react';
import type { BodyProps } from '../body';
import { asList, asValues } from '../fields/spec';
import { useUndo } from '../fields/use-undo';
import { useYaml } from '../fields/use-yaml';
import { itemOf, type Page, PageContext } from './page-data';
import { Workspace } from './workspace';

/** The editor of a page. */
export default function PageBody({ faults, goTo, ...document }: BodyProps) {
  const [{ blocks, ...details }, save] = useYaml(document);
  const [page, setPage] = useState<Page>(() => ({
    details,
    items: asList(blocks).map((block) => itemOf(asValues(block))),
  }));
  const [selected, setSelected] = useState<string>();
  const { change, undo, redo } = useUndo(page, (changed) => {
    setPage(changed);
    save({ ...changed.details, blocks: changed.items.map(({ block }) => block) });
  });
  return (
    <PageContext value={{ ...page, selected, setSelected, update: (part) => change({ ...page, ...part }), undo, redo }}>
      <Workspace faults={faults} goTo={goTo} />
    </PageContext>
  );
}
