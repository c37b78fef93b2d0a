import { printable } from './terminal';

/**
 * Reports progress on standard error. A terminal gets one line that is rewritten, and a log gets a line every two
 * seconds.
 */
export function progressLine(out: NodeJS.WriteStream = process.stderr) {
  const everyMs = out.isTTY ? 250 : 2000;
  const clearLine = '\r\x1b[K';
  let last = Date.now();
  return {
    show(text: string): void {
      if (Date.now() - last < everyMs) return;
      last = Date.now();
      out.write(out.isTTY ? clearLine + printable(text) : `${printable(text)}\n`);
    },
    end(): void {
      if (out.isTTY) out.write(clearLine);
    },
  };
}

/** The progress of work on `total` leads. */
export function startProgress(label: string, total: number, out?: NodeJS.WriteStream) {
  const { show, end } = progressLine(out);
  return { update: (done: number) => show(`${label} ${done} of ${Math.max(done, total)} leads`), end };
}
