import type { Content } from '../content/content';
import type { Fault } from '../content/fault';
import { releasedForms, whyFixed } from '../forms/released';
import type { Links } from './links';
import type { Versions } from './snapshot';

export const missingForms = (versions: Versions): Fault[] =>
  Object.keys(releasedForms)
    .map((id) => `forms/${id}.yaml`)
    .filter((file) => !versions.has(file))
    .map((file) => ({ file, message: `cannot be removed. ${whyFixed}` }));

/**
 * Checks each form's link, and that its download is not public. `linkerOf` finds a document that links to an address.
 */
export function checkForms(
  { forms }: Content,
  { faultOf }: Links,
  linkerOf: (path: string) => string | undefined,
): Fault[] {
  const faults: Fault[] = [];
  for (const { id, resource, download } of Object.values(forms)) {
    const report = (field: string[], message?: string | false) =>
      message && faults.push({ file: `forms/${id}.yaml`, field, message });
    if (resource) report(['resource', 'href'], faultOf(resource.href));
    if (download) {
      const linker = linkerOf(download.file);
      const isPublic = linker && `is public, because ${linker} links to it. Remove that link, or choose another file`;
      report(['download', 'file'], faultOf(encodeURI(download.file)) ?? isPublic);
    }
  }
  return faults;
}
