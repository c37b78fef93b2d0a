import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePorts } from './free-ports';
import { eventually } from './server';
import { scratchFolder } from './stores';

export const pgbouncerProgram = '/usr/sbin/pgbouncer';

/** Starts PgBouncer in transaction mode in front of this database's server. It requires a password and offers TLS. */
export async function startPgbouncer(databaseUrl: string, settings = {}) {
  const [target, folder, [port]] = [new URL(databaseUrl), scratchFolder(), await freePorts(1)];
  const password = decodeURIComponent(target.password) || 'right';
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem
    -subj /CN=test -addext subjectAltName=DNS:localhost,IP:127.0.0.1`;
  execFileSync('openssl', certificate.split(/\s+/), { cwd: folder, stdio: 'ignore' });
  const options = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    pool_mode: 'transaction',
    // So that one client's transactions go to different connections, as they do under load.
    server_round_robin: 1,
    auth_type: 'scram-sha-256',
    auth_file: 'users.txt',
    client_tls_sslmode: 'allow',
    client_tls_key_file: 'key.pem',
    client_tls_cert_file: 'cert.pem',
    // PgBouncer refuses to run as root.
    ...(process.getuid() === 0 && { user: 'nobody' }),
    ...settings,
  };
  const lines = Object.entries(options).map(([name, value]) => `${name} = ${value}`);
  const databases = `[databases]\n* = host=${target.hostname} port=${target.port}`;
  writeFileSync(join(folder, 'pgbouncer.ini'), [databases, '[pgbouncer]', ...lines].join('\n'));
  writeFileSync(join(folder, 'users.txt'), `"${target.username}" "${password}"\n`);
  chmodSync(folder, 0o755);
  chmodSync(join(folder, 'key.pem'), 0o644);

  const pgbouncer = spawn(pgbouncerProgram, ['pgbouncer.ini'], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  pgbouncer.stderr.on('data', (chunk) => (log += chunk));
  const exited = once(pgbouncer, 'exit');
  onTestFinished(async () => {
    pgbouncer.kill('SIGKILL');
    await exited;
  });
  await eventually(() => expect(log).toContain('process up'));
  const url = Object.assign(new URL(target), { host: `127.0.0.1:${port}`, password }).href;
  return { url, certificate: join(folder, 'cert.pem') };
}
