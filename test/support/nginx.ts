import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePorts } from './free-ports';
import { proxyClient } from './proxy-client';
import { eventually } from './server';
import { scratchFolder } from './stores';

export const nginxProgram = '/usr/sbin/nginx';

/** Starts nginx with these configurations, replacing only their ports and folders with the test's own. */
export async function startNginx(configurations: string[], upstream: { site: string; desk: string }) {
  const folder = scratchFolder();
  // When root starts nginx, its workers run as another user, who must be able to read this folder.
  chmodSync(folder, 0o755);
  const [plainPort, tlsPort] = await freePorts(2);
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem
    -subj /CN=test -addext subjectAltName=DNS:*.example.com`;
  execFileSync('openssl', certificate.split(/\s+/), { cwd: folder, stdio: 'ignore' });

  const servers = configurations
    .join('\n')
    .replace(/listen \[::\].*/g, '')
    .replaceAll('listen 80', `listen 127.0.0.1:${plainPort}`)
    .replaceAll('listen 443', `listen 127.0.0.1:${tlsPort}`)
    .replace(/http:\/\/127\.0\.0\.1:300([01])\b/g, (_, last) => (last === '0' ? upstream.site : upstream.desk))
    .replace(/\/(etc\/ssl\/xdr-site|var\/log\/nginx|var\/www\/html)/g, folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  // Like Debian's nginx.conf, this logs every request in full unless a server block overrides that.
  const whole = `daemon off; pid nginx.pid; events {} http { access_log access.log; ${scratch.join(' ')}\n${servers}\n}`;
  writeFileSync(join(folder, 'nginx.conf'), whole);

  const options = ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'];
  execFileSync(nginxProgram, [...options, '-t'], { stdio: 'pipe' });
  const nginx = spawn(nginxProgram, options, { stdio: 'ignore' });
  const exited = once(nginx, 'exit');
  async function stop() {
    nginx.kill('SIGQUIT');
    await exited;
  }
  onTestFinished(stop);

  const ask = proxyClient({ plainPort, tlsPort, ca: readFileSync(join(folder, 'fullchain.pem')) });
  await eventually(() => ask('http://www.example.com/'));

  /** Stops nginx first, so that every line has been written. */
  async function logs() {
    await stop();
    const files = readdirSync(folder).filter((file) => file.endsWith('.log'));
    return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('');
  }
  return { ask, logs };
}
