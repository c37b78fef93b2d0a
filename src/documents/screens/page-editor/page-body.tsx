import '@puckeditor/core/no-external.css';
import { Puck } from '@puckeditor/core';
import { useState } from 'react';
import type { BodyProps } from '../body';
import { useYaml } from '../fields/use-yaml';
import { BlockBar, config } from './block-view';
import { pageOf, puckDataOf } from './page-data';
import { PageFrame } from './preview';
import { Workspace } from './workspace';

const settings = {
  config,
  overrides: { iframe: PageFrame, actionBar: BlockBar },
  // The frame has the site's stylesheet, and none of the desk's.
  iframe: { syncHostStyles: false },
  // Otherwise Backspace on any button would remove the selected block.
  permissions: { delete: false },
  height: '100%',
};

/** The editor of a page. */
export default function PageBody({ faults, goTo, ...document }: BodyProps) {
  const [page, setPage] = useYaml(document);
  const [data] = useState(() => puckDataOf(page));
  return (
    <Puck {...settings} data={data} onChange={(changed) => setPage(pageOf(changed))}>
      <Workspace faults={faults} goTo={goTo} />
    </Puck>
  );
}
