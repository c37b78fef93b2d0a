import { downloadEndings, inMegabytes, maxBytesOf, mediaLimits, tooLarge } from '../../../content/media';
import { queryClient, queryString, useReading } from '../../../desk/ui/api';
import type { LibraryItem } from '../../library-contract';

export const useLibrary = () => useReading<LibraryItem[]>('media');

export const nameOf = ({ address }: Pick<LibraryItem, 'address'>) => address.replace('/media/', '');

export const inBytes = (bytes: number) =>
  bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;

/** An iPhone turns a HEIC photo into a JPEG when the list does not name HEIC. */
export const pictureTypes = 'image/jpeg,image/png,image/webp,image/avif,image/gif,image/svg+xml';

const { bytes, pixels } = mediaLimits;
export const pictureLimits = `JPEG, PNG, WebP, AVIF, GIF or SVG, up to ${inMegabytes(bytes)} and ${pixels / 1e6} megapixels.`;
export const fileLimits = `Downloads: ${downloadEndings.join(', ').toUpperCase()}, up to ${inMegabytes(bytes)}.`;

/** Adds a file to the library, or with `replaces` puts it at that address. Rejects with words for the person. */
export async function uploadMedia(file: File, replaces?: string): Promise<LibraryItem> {
  const { name } = file;
  if (file.size > maxBytesOf(name)) throw new Error(`${name} ${tooLarge(name)}.`);
  const response = await fetch(`/api/media/upload?${queryString({ name, replaces })}`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: file,
  }).catch(() => {
    throw new Error(`${name} could not be sent. Check that it is a file and not a folder, and that you are online.`);
  });
  const answer = await response.json().catch(() => ({}));
  if (response.ok) {
    await queryClient.invalidateQueries({ queryKey: ['media'] });
    return answer;
  }
  if (response.status === 401) throw new Error(`${name} was not added, because you are signed out.`);
  if (response.status === 413 && !answer.error)
    throw new Error(`${name} is larger than the proxy in front of the desk allows. Ask whoever runs the server.`);
  throw new Error(answer.error ?? `${name} was not added. The server answered ${response.status}.`);
}
