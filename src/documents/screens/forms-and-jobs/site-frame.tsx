import { type ReactNode, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Shared } from '../../../content/content';
import { SiteContext } from '../../../site/context';
import { createSiteView } from '../../../site/render';
import { useEditorSite, usePreviewData } from '../site';

interface SiteFrameProps {
  title: string;
  /** The documents being edited, which override the site's versions. */
  edited: Partial<Shared>;
  children: ReactNode;
}

export const blankPage = '<!doctype html><html lang="en-IN"><title>Preview</title>';

/** Renders site components in an iframe with the site's stylesheet. Links and form submissions are disabled. */
export function SiteFrame({ title, edited, children }: SiteFrameProps) {
  const { shared, assets } = useEditorSite();
  const { css, documents } = usePreviewData();
  const [page, setPage] = useState<Document | null>();
  const view = useMemo(
    () => createSiteView({ ...shared, ...documents, ...edited }, assets, { path: '/' }),
    [shared, documents, edited, assets],
  );
  const content = (
    <SiteContext value={view}>
      <style>{css}</style>
      <div
        onClickCapture={(event) => (event.target as Element).closest('a') && event.preventDefault()}
        onSubmitCapture={(event) => event.preventDefault()}
      >
        {children}
      </div>
    </SiteContext>
  );
  return (
    <>
      <iframe
        title={title}
        srcDoc={blankPage}
        onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument)}
        className="min-h-96 w-full flex-1 rounded-control border border-line bg-paper"
      />
      {page && createPortal(content, page.body)}
    </>
  );
}
