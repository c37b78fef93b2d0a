import { isUtf8 } from 'node:buffer';
import { constants } from 'node:fs';
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { getFileNameLowLevel, openPromise, type Entry as ZipEntry, type ZipFile } from 'yauzl';
import { ImportRefused } from './importer';
import { gigabyte, importLimits, isJunk, tooManyFiles } from './limits';

/** A file that can be read, or something in a file's place with the reason why it cannot. */
export type Entry = { path: string } & ({ size: number; open(): Promise<Readable> } | { leftOut: string });

export const linkLeftOut = 'It is a link, and links are not followed.';

/** macOS and Linux write names in UTF-8 without saying so. Windows may write backslashes. */
function pathOf({ fileNameRaw: raw, generalPurposeBitFlag, extraFields }: ZipEntry): string {
  const name = isUtf8(raw) ? String(raw) : getFileNameLowLevel(generalPurposeBitFlag, raw, extraFields, false);
  return posix.normalize(name.replaceAll('\\', '/')).replace(/^\//, '');
}

/** yauzl stops a file that is larger than the zip said, but leaves its checksum to us. */
async function* checked(zip: ZipFile, entry: ZipEntry, label: string) {
  const damaged = (cause?: unknown) => new ImportRefused(`${label} is damaged. Make the zip again.`, { cause });
  let sum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(error);
  }
  if (sum !== entry.crc32) throw damaged();
}

async function list(zip: ZipFile, name: string): Promise<Entry[]> {
  const { files, unpackedBytes, expansion, smallZipBytes } = importLimits;
  // Folders and junk are entries too, so only a count far over the limit is refused unread.
  if (zip.entryCount > 4 * files) throw new ImportRefused(tooManyFiles(name));
  const entries: Entry[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const path = pathOf(entry);
    if (path.endsWith('/') || isJunk(path)) continue;
    if (entry.isEncrypted()) throw new ImportRefused(`${name} has a password. Make the zip again without one.`);
    if (!entry.canDecodeFileData())
      throw new ImportRefused(`${name} is compressed in a way that cannot be read. Unpack it, and give the folder.`);

    const size = entry.uncompressedSize;
    const open = async () => Readable.from(checked(zip, entry, `${path} in ${name}`), { objectMode: false });
    const isLink = ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
    if (path.startsWith('../')) entries.push({ path, leftOut: 'Its name leads out of the zip.' });
    else entries.push(isLink ? { path, leftOut: linkLeftOut } : { path, size, open });

    bytes += size;
    if (entries.length > files) throw new ImportRefused(tooManyFiles(name));
    if (bytes > unpackedBytes)
      throw new ImportRefused(`${name} unpacks to more than ${unpackedBytes / gigabyte} GB. Give it as a folder.`);
    if (bytes > Math.max(smallZipBytes, expansion * zip.fileSize))
      throw new ImportRefused(`${name} unpacks to more than ${expansion} times its size, so it was not read.`);
  }
  return entries;
}

/** Lists a zip from its directory. Nothing is ever unpacked to disk. */
export async function zipEntries(at: string, name: string): Promise<{ entries: Entry[]; close(): void }> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(at, { autoClose: false, decodeStrings: false });
    return { entries: await list(zip, name), close: () => zip?.close() };
  } catch (cause) {
    zip?.close();
    if (cause instanceof ImportRefused || (cause as NodeJS.ErrnoException).code === 'EACCES') throw cause;
    throw new ImportRefused(`${name} is cut short or is not a zip. Download it or make it again.`, { cause });
  }
}
