import { detectCfbf } from '@file-type/cfbf';
import { FileTypeParser } from 'file-type';
import type { FormWords } from '../content/kinds/words';
import { fill } from '../lib/placeholders';

export interface Upload {
  name: string;
  /** The size of the whole file, even when it was too large to keep. */
  size: number;
  content: Buffer;
}

/** What may be inside each extension. Word opens any of its formats when it is named `.doc`, but not `.docx`. */
const contents: Record<string, string[]> = { pdf: ['pdf'], doc: ['doc', 'docx', 'rtf', 'markup'], docx: ['docx'] };
const wordStream = Buffer.from('WordDocument', 'utf16le');
const encryptedStream = Buffer.from('EncryptedPackage', 'utf16le');
/** How Word's HTML, single-file web page and XML name their maker. */
const wordMarkup = /schemas-microsoft-com:office:word|Word\.Document|content=(3D)?["']?Microsoft Word/i;
const maxNameLength = 200;
/** Zip64's end record and its locator, which come just before the usual one. */
const zip64EndLength = 56 + 20;

/** For a file whose extension and size have passed the form's rules. */
export async function resumeContentError(
  { name, content }: Upload,
  refusal: FormWords['errors'],
): Promise<string | undefined> {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  const kind = await detect(content);
  if (contents[extension]?.includes(kind)) return undefined;
  if (kind === 'encrypted') return refusal.resumeLocked;
  return `${refusal.resumeType} ${fill(refusal.resumeContent, { extension })}`;
}

async function detect(content: Buffer): Promise<string> {
  const head = content.toString('latin1', 0, 8192);
  if (head.startsWith('PK')) return isDocx(content) ? 'docx' : 'zip';
  if (head.startsWith('\xd0\xcf\x11\xe0')) return detectCompound(content);
  // Readers look for the header in the first kilobyte. What comes before it must not be a program or a web page.
  if (/^(?!MZ|.ELF|#!)[^<]{0,1024}%PDF/.test(head)) return 'pdf';

  // Without its zero bytes, ASCII reads the same in UTF-16.
  const text = head.replaceAll('\0', '').replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, '');
  if (text.startsWith('{\\rtf')) return 'rtf';
  return /^(<|MIME-Version:|Date:|Message-ID:)/i.test(text) && wordMarkup.test(text) ? 'markup' : '';
}

/** The container of a DOC, and of a DOCX that has a password. */
async function detectCompound(content: Buffer): Promise<string> {
  // A damaged file can make the detector throw.
  const type = await new FileTypeParser({ customDetectors: [detectCfbf] }).fromBuffer(content).catch(() => undefined);
  if (type?.ext !== 'cfb') return type?.ext ?? '';
  if (content.includes(encryptedStream)) return 'encrypted';
  // Some writers leave a DOC's class id blank; its main stream still names it.
  return content.includes(wordStream) ? 'doc' : '';
}

/**
 * Judged by the directory at the zip's end. file-type reads from the start and gives up on a large entry
 * of undeclared size, which is how LibreOffice and Google Docs write a photo.
 */
function isDocx(zip: Buffer): boolean {
  const end = zip.lastIndexOf('PK\x05\x06');
  if (end < 0 || end + 22 > zip.length) return false;
  // Some writers use Zip64 for a file of any size. Its own end record then says where the directory begins.
  const end64 = end - zip64EndLength;
  const isZip64 = end64 > 0 && zip.toString('latin1', end64, end64 + 4) === 'PK\x06\x06';
  const names = zip.subarray(zip.readUInt32LE(isZip64 ? end64 + 48 : end + 16), end);
  return names.includes('[Content_Types].xml') && names.includes('word/document') && !names.includes('vbaProject.bin');
}

/** Keeps any script, but no folder, control character or mark that reverses how the name reads. */
export function tidyFileName(sent: string): string {
  const name = sent
    .replace(/^.*[/\\]/s, '')
    // Browsers escape these three, and nothing else.
    .replace(/%(22|0A|0D)/g, decodeURIComponent)
    .replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '')
    .trim();
  const half = maxNameLength / 2;
  return (name.length > maxNameLength ? `${name.slice(0, half - 1)}…${name.slice(-half)}` : name).toWellFormed();
}
