import { connect } from 'node:net';

export interface LoadOptions {
  /** In seconds. */
  duration: number;
  connections: number;
}

const request = 'GET / HTTP/1.1\r\nhost: 127.0.0.1\r\naccept-encoding: gzip, deflate, br\r\n\r\n';

/** The length, with headers, of the reply at the start of this buffer. */
function replyLength(start: Buffer): number {
  const head = start.toString('latin1', 0, start.indexOf('\r\n\r\n') + 4);
  if (!head.startsWith('HTTP/1.1 200') || !head.includes('content-encoding: br'))
    throw new Error(`Not the page:\n${head}`);
  return head.length + Number(/content-length: (\d+)/i.exec(head)?.[1]);
}

/**
 * Requests the home page over keep-alive connections, and only counts the bytes. autocannon decodes every body, which
 * makes it slower than either server, so it would report the same rate for both.
 */
export async function pagesPerSecond(url: string, { duration, connections }: LoadOptions): Promise<number> {
  const end = performance.now() + duration * 1000;
  const buffer = Buffer.alloc(256 * 1024);
  let pages = 0;

  const runConnection = () =>
    new Promise((resolve, reject) => {
      let length = 0;
      let received = 0;
      const callback = (bytes: number) => {
        length ||= replyLength(buffer);
        received += bytes;
        if (received < length) return true;
        received = 0;
        pages++;
        if (performance.now() < end) socket.write(request);
        else socket.end();
        return true;
      };
      const socket = connect({ host: '127.0.0.1', port: Number(new URL(url).port), onread: { buffer, callback } });
      socket.on('close', resolve).on('error', reject).write(request);
    });

  await Promise.all(Array.from({ length: connections }, runConnection));
  return Math.round(pages / duration);
}
