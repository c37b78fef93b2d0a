import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const script = `
  set -e
  . .ci/postgres
  echo "$TEST_DATABASE_URL"
  while read -r action; do
    as_cluster_owner "$(postgres_programs)/pg_ctl" "$action" --pgdata "$scratch_cluster" --log "$scratch_cluster/log" >/dev/null 2>&1
    echo done
  done`;

/** Starts a PostgreSQL cluster for a single test, so that the test can stop and restart it. */
export async function startOwnPostgres() {
  const shell = spawn('bash', ['-c', script], {
    env: { ...process.env, TEST_DATABASE_URL: '' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(shell, 'exit');
  onTestFinished(async () => {
    shell.stdin.end();
    await exited;
  });

  const lines = createInterface(shell.stdout)[Symbol.asyncIterator]();
  async function nextLine() {
    const { value, done } = await lines.next();
    if (done) throw new Error('The scratch PostgreSQL cluster failed.');
    return value;
  }
  const control = (action: string) => () => {
    shell.stdin.write(`${action}\n`);
    return nextLine();
  };
  // Unlike start, restart keeps the port.
  return { url: await nextLine(), stop: control('stop'), start: control('restart') };
}
