import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { ReadableStream as WebStream } from 'node:stream/web';
import { Decrypter, Encrypter, generateIdentity, identityToRecipient } from 'age-encryption';

/** Reads a file only as fast as the stream is read. */
export const streamOf = (file: string) => WebStream.from(createReadStream(file)) as ReadableStream<Uint8Array>;

export async function encryptFile(file: string, recipients: string[]) {
  const encrypter = new Encrypter();
  try {
    for (const recipient of recipients) encrypter.addRecipient(recipient);
  } catch {
    throw new Error('BACKUP_AGE_RECIPIENT is not a valid public key. Check it for a typing mistake');
  }
  const { size } = await stat(file);
  const body = await encrypter.encrypt(streamOf(file));
  return { body, bytes: body.size(size) };
}

/** Takes the text of a key file. Errors never quote it. */
export function decrypterFor(keyFile: string): Decrypter {
  const decrypter = new Decrypter();
  try {
    for (const identity of keyFile.match(/^\s*AGE-SECRET-KEY-\S+/gm) ?? ['']) decrypter.addIdentity(identity.trim());
  } catch {
    throw new Error('That is not a private key. Give the file whose last line begins with AGE-SECRET-KEY-.');
  }
  return decrypter;
}

/** A file that was cut short fails only at its end, so nothing may use `target` until this resolves. */
export async function decryptTo(decrypter: Decrypter, name: string, source: ReadableStream, target: string) {
  try {
    await pipeline((await decrypter.decrypt(source)) as WebStream, createWriteStream(target, { mode: 0o600 }));
  } catch (cause) {
    const { message, syscall } = cause as NodeJS.ErrnoException;
    if (syscall) throw cause;
    const fault = /no identity matched/.test(message) ? 'was encrypted for another key' : 'is cut short or damaged';
    throw new Error(`${name} ${fault}. Nothing was restored.`, { cause });
  }
}

/** A key file in the form that `age-keygen` writes, and its public key. */
export async function makeKeyPair() {
  const identity = await generateIdentity();
  const recipient = await identityToRecipient(identity);
  return { recipient, keyFile: `# public key: ${recipient}\n${identity}\n` };
}
