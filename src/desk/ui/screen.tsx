import { type ReactNode, useEffect } from 'react';

interface ScreenProps {
  title: string;
  /** Replaces `title` in the browser's tab and history, which should not record a person's name. */
  tabTitle?: string;
  above?: ReactNode;
  text?: ReactNode;
  /** Shown beside the title on a desktop, and below it on a phone. */
  controls?: ReactNode;
  children: ReactNode;
}

export function useTabTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Desk`;
  }, [title]);
}

export function Screen({ title, tabTitle = title, above, text, controls, children }: ScreenProps) {
  useTabTitle(tabTitle);
  return (
    <div className="px-4 pt-5 pb-24 md:px-8 md:pt-7">
      <div className="mb-5 flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
        <div className="min-w-0">
          {above}
          <h1 className="text-h3">
            <bdi>{title}</bdi>
          </h1>
          {text && <p className="mt-1 text-sm text-muted">{text}</p>}
        </div>
        {controls}
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card min-w-0 p-4 md:p-6">
      <h2 className="mb-3 text-body">{title}</h2>
      {children}
    </section>
  );
}
