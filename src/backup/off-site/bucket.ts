import { AwsClient } from 'aws4fetch';
import type { BucketSettings } from '../../settings/backups';
import { copiesAmong } from '../automatic/names';

/** Amazon and others can put the bucket's name before the host's. Otherwise it is the first part of the path. */
function splitAddress(url: string) {
  const { origin, hostname, pathname } = new URL(url);
  const parts = pathname.split('/').filter(Boolean);
  const root = /\.s3[.-]/.test(hostname) || parts.length === 0 ? `${origin}/` : `${origin}/${parts.shift()}`;
  return { root, prefix: parts.map((part) => `${decodeURIComponent(part)}/`).join('') };
}

const textOf = (xml: string, tag: string) => new RegExp(`<${tag}>([^<]*)</${tag}>`).exec(xml)?.[1];

export type Bucket = ReturnType<typeof openBucket>;

/** The four calls of S3 that backups need. */
export function openBucket({ url, keyId, secret, region }: BucketSettings) {
  const client = new AwsClient({ accessKeyId: keyId, secretAccessKey: secret, region, service: 's3' });

  async function send(action: string, method: string, address: string, init: RequestInit = {}): Promise<Response> {
    const signed = await client.sign(address, { method });
    const headers = { ...Object.fromEntries(signed.headers), ...init.headers };
    // A fetch that might follow a redirect keeps a copy of the whole body, to send it again.
    const reply = await fetch(signed.url, { ...init, method, headers, redirect: 'error' }).catch((error) => {
      throw new Error(`Cannot ${action} ${url}: ${error.cause?.message || error.cause?.code || error.message}`);
    });
    if (reply.ok) return reply;
    // Only the code is passed on, because the rest of an error can quote the key's id and the signature.
    const code = textOf(await reply.text(), 'Code')?.slice(0, 100);
    throw new Error(`Cannot ${action} ${url}: it answered ${reply.status}${code ? ` (${code})` : ''}`);
  }

  async function list() {
    const { root, prefix } = splitAddress(url);
    const files: { name: string; key: string; bytes: number }[] = [];
    for (let isLast = false; !isLast; ) {
      const query = { 'list-type': '2', prefix: `${prefix}xdr-site-`, 'start-after': files.at(-1)?.key };
      const pairs = Object.entries(query).flatMap(([name, value]) =>
        value ? `${name}=${encodeURIComponent(value)}` : [],
      );
      const xml = await (await send('list', 'GET', `${root}?${pairs.join('&')}`)).text();
      if (!xml.includes('<ListBucketResult')) throw new Error(`Cannot list ${url}: it is not an S3 bucket`);
      for (const entry of xml.split('<Contents>').slice(1)) {
        const key = textOf(entry, 'Key') ?? '';
        files.push({ key, name: key.slice(prefix.length), bytes: Number(textOf(entry, 'Size')) });
      }
      isLast = textOf(xml, 'IsTruncated') !== 'true' || !xml.includes('<Contents>');
    }
    return copiesAmong(files);
  }

  return {
    /** Oldest first. */
    list,
    async put(name: string, body: ReadableStream<Uint8Array>, bytes: number) {
      const init = { body, duplex: 'half', headers: { 'content-length': String(bytes) } };
      await (await send('write to', 'PUT', `${url}/${name}`, init)).arrayBuffer();
    },
    get: async (name: string) => (await send(`read ${name} from`, 'GET', `${url}/${name}`)).body as ReadableStream,
    async remove(name: string) {
      await (await send('remove an expired copy from', 'DELETE', `${url}/${name}`)).arrayBuffer();
    },
  };
}
