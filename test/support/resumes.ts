import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { crc32, deflateRawSync } from 'node:zlib';
import { ZipFile } from 'yazl';

/** A PDF of exactly this size, whose padding is the given byte. */
export function pdf(bytes = 200, padding = 32) {
  const file = Buffer.alloc(bytes, padding);
  file.write('%PDF-1.7\n');
  file.write('\n%%EOF\n', bytes - 7);
  return file;
}

const mainPart = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';
const photo = randomBytes(2_000_000);
const parts = {
  types: ['[Content_Types].xml', `<Types><Override PartName="/word/document.xml" ContentType="${mainPart}"/></Types>`],
  rels: ['_rels/.rels', '<Relationships/>'],
  properties: ['docProps/app.xml', '<Properties/>'],
  numbering: ['word/numbering.xml', '<w:numbering/>'],
  document: ['word/document.xml', '<w:document><w:body/></w:document>'],
};

/** These programs differ in where they put the content types, and in whether an entry's size precedes its data. */
export const docx = {
  word: () => zip([parts.types, parts.rels, parts.document, parts.properties]),
  libreOffice: () => zip([parts.rels, parts.properties, parts.document, parts.types], true),
  googleDocs: () => zip([parts.numbering, parts.document, parts.rels, parts.types], true),
  withPhoto: () => zip([parts.rels, parts.document, ['word/media/image1.jpg', photo], parts.types], true),
  withMacros: () => zip([parts.types, parts.document, ['word/vbaProject.bin', 'macros']]),
};

export function zip64Docx() {
  const file = new ZipFile();
  for (const [name, content] of [parts.types, parts.document]) file.addBuffer(Buffer.from(content), name);
  file.end({ forceZip64Format: true });
  return buffer(file.outputStream);
}

export const plainZip = () => zip([['notes.txt', 'not a document']]);
export const zippedDocx = () => zip([['cv.docx', docx.word()]]);

export const classIds = { word: '0609020000000000c000000000000046', excel: '2008020000000000c000000000000046' };

/** The header and directory of a compound file, which is what a DOC is. */
export function compoundFile(classId = '', stream = 'WordDocument') {
  const file = Buffer.alloc(1536);
  file.write('d0cf11e0a1b11ae1', 'hex');
  file.write('3e000300feff09000600', 24, 'hex');
  file.write('Root Entry', 512, 'utf16le');
  file.write(classId, 512 + 80, 'hex');
  file.write(stream, 512 + 128, 'utf16le');
  return file;
}

function littleEndian(width: 2 | 4, ...values: number[]) {
  const bytes = Buffer.alloc(width * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * width, width);
  return bytes;
}

function zip(entries, sizesAfterData = false) {
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [name, content] of entries) {
    const data = deflateRawSync(content, { level: 0 });
    const method = littleEndian(2, 20, sizesAfterData ? 8 : 0, 8, 0, 33);
    const sizes = littleEndian(4, crc32(content), data.length, content.length);
    const nameLength = littleEndian(2, name.length, 0);
    const listing = [Buffer.from('PK\x01\x02\x14\0'), method, sizes, nameLength, Buffer.alloc(10)];
    directory = Buffer.concat([directory, ...listing, littleEndian(4, body.length), Buffer.from(name)]);

    const header = [Buffer.from('PK\x03\x04'), method, sizesAfterData ? Buffer.alloc(12) : sizes, nameLength];
    const trailer = sizesAfterData ? [Buffer.from('PK\x07\x08'), sizes] : [];
    body = Buffer.concat([body, ...header, Buffer.from(name), data, ...trailer]);
  }
  const end = [littleEndian(2, 0, 0, entries.length, entries.length), littleEndian(4, directory.length, body.length)];
  return Buffer.concat([body, directory, Buffer.from('PK\x05\x06'), ...end, Buffer.alloc(2)]);
}
