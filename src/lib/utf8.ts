/** These messages follow the name of the file that was refused. */
export const notUtf8 = 'is not UTF-8 text. Save it again with that encoding';
export const sheetNotUtf8 = `${notUtf8}: in Excel, choose Save As and then "CSV UTF-8"`;

/** Decodes a user's text file, without its byte order mark. Returns undefined if the file is not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  // UTF-16 without a byte order mark can be valid UTF-8, with a NUL beside each ASCII character.
  if (bytes.includes(0)) return;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
