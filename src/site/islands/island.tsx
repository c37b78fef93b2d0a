import { type ComponentType, useContext } from 'react';
import { PagePartsContext } from './page-parts';

interface IslandProps<Props> {
  /** The island's key in `islands/index.ts`. */
  name: string;
  Component: ComponentType<Props>;
  /** Must be serialisable as JSON, and include all the text that the island shows. */
  props: Props;
  /** Load without waiting for interaction: always, or only when the URL has a query string. */
  eager?: boolean | 'with-query';
  /** The ids of the forms that the island's `DialogLink`s open, so that the page includes their dialogs. */
  forms?: string[];
}

/** A server-rendered part of a page that React hydrates when the visitor points at it, focuses it or types in it. */
export function Island<Props extends object>({ name, Component, props, eager, forms = [] }: IslandProps<Props>) {
  const page = useContext(PagePartsContext);
  if (!page) return <Component {...props} />;
  for (const form of forms) page.dialogs.add(form);
  const { html, prefix } = page.renderIsland(<Component {...props} />);
  return (
    <div
      data-island={name}
      data-eager={eager || undefined}
      data-prefix={prefix}
      data-props={JSON.stringify(props)}
      // biome-ignore lint/security/noDangerouslySetInnerHtml: React rendered it
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
