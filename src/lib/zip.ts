import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

export type ZipEntry = [name: string, content: () => Iterable<string | Buffer> | AsyncIterable<string | Buffer>];

/** Streams a zip file. Each entry is generated only when the reader reaches it. */
export function zipOf(entries: ZipEntry[]): Readable {
  const zip = new ZipFile();
  const file = zip.outputStream.pipe(new PassThrough());
  for (const [name, content] of entries) {
    zip.addReadStreamLazy(name, (open) => {
      const source = Readable.from(content(), { objectMode: false }).on('error', (error) => file.destroy(error));
      const stop = () => source.destroy();
      file.once('close', stop);
      source.once('close', () => file.off('close', stop));
      open(null, source);
    });
  }
  zip.on('error', (error) => file.destroy(error)).end();
  return file;
}
