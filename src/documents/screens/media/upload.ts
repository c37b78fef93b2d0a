import { downloadExtensions, inMegabytes, maxBytesOf, mediaLimits, tooLarge } from '../../../content/media';
import { type ApiError, api, refetchChanged, useApi } from '../../../desk/ui/api';
import type { LibraryItem } from '../../media-library';

export const useLibrary = () => useApi(api.media.list, {});

export const nameOf = ({ address }: Pick<LibraryItem, 'address'>) => address.replace('/media/', '');

export const formatBytes = (bytes: number) =>
  bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;

/** HEIC is left out on purpose: an iPhone then converts a HEIC photo to JPEG before uploading it. */
export const pictureTypes = 'image/jpeg,image/png,image/webp,image/avif,image/gif,image/svg+xml';

const { bytes, pixels } = mediaLimits;
export const pictureLimits = `JPEG, PNG, WebP, AVIF, GIF or SVG, up to ${inMegabytes(bytes)} and ${pixels / 1e6} megapixels.`;
export const fileLimits = `Downloads: ${downloadExtensions.join(', ').toUpperCase()}, up to ${inMegabytes(bytes)}.`;

/** Uploads a new file, or replaces the file at the address `replaces`. Rejects with a message for the user. */
export async function uploadMedia(file: File, replaces?: string): Promise<LibraryItem> {
  const { name } = file;
  if (file.size > maxBytesOf(name)) throw new Error(`${name} ${tooLarge(name)}.`);
  const body = new Blob([file], { type: 'application/octet-stream' });
  const item = await api.media.upload.call({ query: { name, replaces }, body }).catch((error: ApiError) => {
    throw new Error(uploadErrorMessage(error, name));
  });
  await refetchChanged();
  return item;
}

/** The server's own error messages name the file. Network, sign-in and proxy errors do not, so they are reworded. */
function uploadErrorMessage({ status, message }: ApiError, name: string): string {
  if (status === 0)
    return `${name} could not be sent. Check that it is a file and not a folder, and that you are online.`;
  if (status === 401) return `${name} was not added, because you are signed out.`;
  if (message !== `The server answered ${status}.`) return message;
  if (status === 413)
    return `${name} is larger than the proxy in front of the desk allows. Ask whoever runs the server.`;
  return `${name} was not added. ${message}`;
}
