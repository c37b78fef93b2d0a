import { picturesInRtf } from './rtf';

function fromDataUrl(url: string): Blob | undefined {
  const [start, type, options] = url.match(/^data:(image\/[\w+.-]+)([^,]*),/i) ?? [];
  if (!start) return;
  const data = url.slice(start.length);
  try {
    if (!options?.endsWith('base64')) return new Blob([decodeURIComponent(data)], { type });
    const bytes = atob(data);
    return new Blob([new Uint8Array(bytes.length).map((_, i) => bytes.charCodeAt(i))], { type });
  } catch {
    // Damaged data is reported as a picture that the clipboard did not hold.
    return undefined;
  }
}

/** Returns a function that finds the file for an `<img>` on the clipboard. Nothing is fetched. */
export function findPictures(page: Document, clipboard: DataTransfer): (image: Element) => File | undefined {
  // Word's HTML names temporary files, which a browser may not read. Its RTF has the same pictures in the same order.
  const local = [...page.querySelectorAll('img[src^="file:"]')].filter(
    (image) => !image.closest('[style*="mso-list:Ignore"]'),
  );
  const inRtf = local.length ? picturesInRtf(clipboard.getData('text/rtf')) : [];
  // If the counts differ, a picture could land in another's place.
  const fromRtf = new Map(inRtf.length === local.length ? local.map((image, i) => [image, inRtf[i]]) : []);
  // When text is copied too, the clipboard's file is a picture of the whole selection.
  const alone = page.images.length === 1 && !page.body.textContent.trim() ? clipboard.files[0] : undefined;

  return (image) => {
    const blob = fromDataUrl(image.getAttribute('src') ?? '') ?? fromRtf.get(image);
    if (!blob) return alone;
    const extension = blob.type.match(/\/(\w+)/)?.[1];
    return new File([blob], `Pasted picture.${extension}`, { type: blob.type });
  };
}
