import { type ComponentType, useContext } from 'react';
import { PagePartsContext } from './page-parts';

interface IslandProps<Props> {
  /** Its entry in `islands/index.ts`. */
  name: string;
  Component: ComponentType<Props>;
  /** Plain JSON data, with every word that the island shows. */
  props: Props;
  /** Loads without waiting for intent: always, or when the address has a query. */
  eager?: boolean | 'with-query';
  /** The forms that its `DialogLink`s open. */
  forms?: string[];
}

/** A part of a page that React takes over in the browser, once the visitor shows intent. */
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
