import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { validate } from '../../../content/validate';
import { api } from '../../../desk/ui/api';
import { fillAll, type Placeholders } from '../../../lib/placeholders';
import type { Block } from '../../../site/block';
import { blocks } from '../../../site/blocks';
import { SiteContext, type SiteView } from '../../../site/context';
import { createSiteView } from '../../../site/render';
import { IsFirstBlockContext } from '../../../site/ui/heading';
import { asValues, type Values } from '../fields/spec';
import { useEditorSite, usePreviewData } from '../site';

export function useSiteView(path: string, lang?: string): SiteView {
  const { shared, assets, articles } = useEditorSite();
  const { documents } = usePreviewData();
  const { data: translated } = useQuery(api.drafts.language.queryOptions({ input: lang ? { lang } : skipToken }));
  return useMemo(
    () => createSiteView({ ...shared, ...documents, ...translated }, assets, { path, lang, articles }),
    [shared, documents, translated, assets, articles, path, lang],
  );
}

/** Renders static HTML as the server would, with no event handlers. Returns undefined if rendering throws. */
function htmlOf(view: SiteView, children: ReactNode, identifierPrefix = ''): string | undefined {
  try {
    return renderToStaticMarkup(<SiteContext value={view}>{children}</SiteContext>, { identifierPrefix });
  } catch {
    return undefined;
  }
}

/** Returns the data to preview. An incomplete block is previewed too, so that the user sees each keystroke. */
function shownData(block: Values, placeholders: Placeholders): Values | undefined {
  const filled = asValues(fillAll(block, placeholders));
  const { data, error } = blocks.schema.safeParse(filled);
  if (data) return data;
  // A number out of range is not previewed, because a drawing may render one shape for each unit and freeze the tab.
  if (error.issues.some((issue) => 'origin' in issue && issue.origin === 'number')) return;
  return validate(block, blocks.schema, { placeholders, report() {} }) ?? filled;
}

interface Setting {
  view: SiteView;
  placeholders: Placeholders;
  first: boolean;
  id: string;
}

export function blockHtml(block: Values, { view, placeholders, first, id }: Setting) {
  const data = shownData(block, placeholders);
  const shown = data && (
    <IsFirstBlockContext value={first}>
      <blocks.Any type="" {...data} />
    </IsFirstBlockContext>
  );
  return shown && htmlOf(view, shown, id);
}

export function sampleHtml({ schema, sample, Component }: Block, view: SiteView, placeholders: Placeholders) {
  const filled = asValues(fillAll(sample, placeholders));
  // A sample with no picture yet fails its schema, so the unparsed sample is the fallback.
  return htmlOf(view, <Component {...(schema.safeParse(filled).data ?? filled)} />);
}
