import { type ReactNode, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Shared } from '../../../content/content';
import { SiteContext } from '../../../site/context';
import { viewOf } from '../../../site/render';
import { useEditorSite } from '../site';

interface SiteFrameProps {
  title: string;
  /** The documents being edited, over the site's own. */
  edited: Partial<Shared>;
  children: ReactNode;
}

const blankPage = '<!doctype html><html lang="en-IN"><title>Preview</title>';

/** Shows parts of the site under its own stylesheet. No link or form in it leads anywhere. */
export function SiteFrame({ title, edited, children }: SiteFrameProps) {
  const { shared, assets } = useEditorSite();
  const [page, setPage] = useState<Document | null>();
  const view = useMemo(() => viewOf({ ...shared, ...edited }, assets, { path: '/' }), [shared, edited, assets]);
  const shown = (
    <SiteContext value={view}>
      <style>{assets.css}</style>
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
      {page && createPortal(shown, page.body)}
    </>
  );
}
