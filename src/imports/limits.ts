export const megabyte = 1024 ** 2;
export const gigabyte = 1024 ** 3;

export const importLimits = {
  /** In one folder or zip. */
  files: 100_000,
  /** Of all that is sent from a browser for one import. The command line reads files where they are. */
  uploadBytes: 4 * gigabyte,
  /** Of a zip's files together. */
  unpackedBytes: 20 * gigabyte,
  /** How many times its own size a zip may unpack to, once that is over `smallZipBytes`. */
  expansion: 100,
  smallZipBytes: 100 * megabyte,
};

export const tooManyFiles = (name: string) =>
  `${name} holds more than ${importLimits.files.toLocaleString('en')} files. Leave out what is not to be imported.`;

export const uploadTooLarge = `More than ${importLimits.uploadBytes / gigabyte} GB cannot be sent from a browser. Use "xdr-site import" on the server.`;

const junk = /(^|\/)(__MACOSX|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|node_modules)(\/|$)/i;

/** What systems and tools leave in a folder, and no person means to import. */
export const isJunk = (path: string) => junk.test(path);

/** Few enough that memory stays flat and a request ends in time. */
export const postsPerPublish = 100;
