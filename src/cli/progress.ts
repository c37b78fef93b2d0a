/**
 * Reports progress on standard error. A terminal gets one line that is rewritten, and a log gets a line every two
 * seconds.
 */
export function startProgress(label: string, total: number, out: NodeJS.WriteStream = process.stderr) {
  const everyMs = out.isTTY ? 250 : 2000;
  const clearLine = '\r\x1b[K';
  let last = Date.now();
  return {
    update(done: number): void {
      if (Date.now() - last < everyMs) return;
      last = Date.now();
      const text = `${label} ${done} of ${Math.max(done, total)} leads`;
      out.write(out.isTTY ? clearLine + text : `${text}\n`);
    },
    end(): void {
      if (out.isTTY) out.write(clearLine);
    },
  };
}
