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

/**
 * The formats accepted for each extension. Word opens any of its formats from a `.doc` file, but not from a `.docx`.
 */
const formatsByExtension: Record<string, string[]> = {
  pdf: ['pdf'],
  doc: ['doc', 'docx', 'rtf', 'markup'],
  docx: ['docx'],
};
const wordStream = Buffer.from('WordDocument', 'utf16le');
const encryptedStream = Buffer.from('EncryptedPackage', 'utf16le');
/** Matches the markers that Word writes into its HTML, single-file web page and XML formats. */
const wordMarkup = /schemas-microsoft-com:office:word|Word\.Document|content=(3D)?["']?Microsoft Word/i;
const maxNameLength = 200;
/** The length of Zip64's end record and its locator, which come just before the ordinary end record. */
const zip64EndLength = 56 + 20;

/** Checks that a resume's content matches its extension. The extension and size must already have been validated. */
export async function resumeContentError(
  { name, content }: Upload,
  messages: FormWords['errors'],
): Promise<string | undefined> {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  const kind = await detect(content);
  if (formatsByExtension[extension]?.includes(kind)) return undefined;
  if (kind === 'encrypted') return messages.resumeLocked;
  return `${messages.resumeType} ${fill(messages.resumeContent, { extension })}`;
}

async function detect(content: Buffer): Promise<string> {
  const head = content.toString('latin1', 0, 8192);
  if (head.startsWith('PK')) return isDocx(content) ? 'docx' : 'zip';
  if (head.startsWith('\xd0\xcf\x11\xe0')) return detectCompound(content);
  // PDF readers accept the header anywhere in the first kilobyte. Refuse it after the start of a program or HTML.
  if (/^(?!MZ|.ELF|#!)[^<]{0,1024}%PDF/.test(head)) return 'pdf';

  // Removing the zero bytes lets the same patterns match ASCII text in UTF-16.
  const text = head.replaceAll('\0', '').replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, '');
  if (text.startsWith('{\\rtf')) return 'rtf';
  return /^(<|MIME-Version:|Date:|Message-ID:)/i.test(text) && wordMarkup.test(text) ? 'markup' : '';
}

/** Identifies a Compound File Binary, which is the container of both a DOC and a password-protected DOCX. */
async function detectCompound(content: Buffer): Promise<string> {
  // A damaged file can make the detector throw.
  const type = await new FileTypeParser({ customDetectors: [detectCfbf] }).fromBuffer(content).catch(() => undefined);
  if (type?.ext !== 'cfb') return type?.ext ?? '';
  if (content.includes(encryptedStream)) return 'encrypted';
  // Some programs leave a DOC's class id blank, so look for the name of Word's main stream instead.
  return content.includes(wordStream) ? 'doc' : '';
}

/**
 * Checks the central directory at the end of the zip. The file-type package reads from the start, and gives up on a
 * large entry of undeclared size, which is how LibreOffice and Google Docs write a photo.
 */
function isDocx(zip: Buffer): boolean {
  const end = zip.lastIndexOf('PK\x05\x06');
  if (end < 0 || end + 22 > zip.length) return false;
  // Some programs use Zip64 even for small files. The directory's offset is then in the Zip64 end record.
  const end64 = end - zip64EndLength;
  const isZip64 = end64 > 0 && zip.toString('latin1', end64, end64 + 4) === 'PK\x06\x06';
  const names = zip.subarray(zip.readUInt32LE(isZip64 ? end64 + 48 : end + 16), end);
  return names.includes('[Content_Types].xml') && names.includes('word/document') && !names.includes('vbaProject.bin');
}

/** Strips folders, control characters and bidirectional marks from an uploaded file's name, and limits its length. */
export function sanitiseFileName(rawName: string): string {
  const name = rawName
    .replace(/^.*[/\\]/s, '')
    // Browsers percent-encode only these three characters in a file name: the double quote, LF and CR.
    .replace(/%(22|0A|0D)/g, decodeURIComponent)
    .replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '')
    .trim();
  const half = maxNameLength / 2;
  return (name.length > maxNameLength ? `${name.slice(0, half - 1)}…${name.slice(-half)}` : name).toWellFormed();
}
