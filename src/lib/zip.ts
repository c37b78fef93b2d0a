import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

export type ZipEntry = [name: string, content: () => Iterable<string | Buffer> | AsyncIterable<string | Buffer>];

/** A zip whose entries are made one at a time, and only as fast as it is read. */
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
