import type { Content } from '../content/content';
import type { Fault } from '../content/fault';
import { releasedForms, whyFixed } from '../forms/released';
import type { Links } from './links';
import type { RenderedPage } from './render-pages';
import type { Versions } from './snapshot';

export const missingForms = (versions: Versions): Fault[] =>
  Object.keys(releasedForms)
    .map((id) => `forms/${id}.yaml`)
    .filter((file) => !versions.has(file))
    .map((file) => ({ file, message: `cannot be removed. ${whyFixed}` }));

/** A form that visitors can meet must stay in the desk's lists, where the team looks for its leads. */
export const hiddenInUse = ({ forms }: Content, pages: RenderedPage[]): Fault[] =>
  Object.values(forms).flatMap(({ id, hidden }) => {
    const paths = hidden ? pages.filter((page) => page.forms.includes(id)).map(({ path }) => path) : [];
    if (paths.length === 0) return [];
    const where = paths.slice(0, 3).join(', ') + (paths.length > 3 ? ` and ${paths.length - 3} more` : '');
    const message = `cannot be on while the form is used at ${where}. Turn it off, or use another form there`;
    return { file: `forms/${id}.yaml`, field: ['hidden'], message };
  });

/**
 * Checks each form's list and link, that its download is not public, and that a copy was looked over. `linkerOf` finds
 * a document that links to an address.
 */
export function checkForms(
  { forms, lists }: Content,
  { faultOf }: Links,
  linkerOf: (path: string) => string | undefined,
): Fault[] {
  const faults: Fault[] = [];
  for (const { id, list, resource, download, unconfirmed = [] } of Object.values(forms)) {
    const report = (field: string[], message?: string | false) =>
      message && faults.push({ file: `forms/${id}.yaml`, field, message });
    for (const part of unconfirmed)
      report(
        part.split('.'),
        'is still that of the form that was copied, or of an earlier event. Change it, or press Keep at the top',
      );
    if (list && !Object.hasOwn(lists, list))
      report(['list'], `there is no list "${list}". Choose one of: ${Object.keys(lists).join(', ')}`);
    if (resource) report(['resource', 'href'], faultOf(resource.href));
    if (download) {
      const linker = linkerOf(download.file);
      const isPublic = linker && `is public, because ${linker} links to it. Remove that link, or choose another file`;
      report(['download', 'file'], faultOf(encodeURI(download.file)) ?? isPublic);
    }
  }
  return faults;
}
