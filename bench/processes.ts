import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** These processes and all below them, each with its resident memory in kilobytes. */
function familyOf(roots: (number | undefined)[]) {
  const rows = `${execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='])}`
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const ours = new Set(roots);
  for (const root of ours) for (const [pid, parent] of rows) if (root && parent === root) ours.add(pid);
  return rows.filter(([pid]) => pid && ours.has(pid));
}

export const megabytesOf = (...roots: (number | undefined)[]) =>
  familyOf(roots).reduce((sum, [, , kilobytes = 0]) => sum + kilobytes / 1024, 0);

/** The processor time of a process and its children, ended or not. It needs Linux. */
export function processorSeconds(root?: number): number {
  const ticks = familyOf([root]).flatMap(([pid]) => {
    try {
      return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15).map(Number);
    } catch {
      return [];
    }
  });
  return ticks.reduce((sum, each) => sum + each, 0) / 100;
}
