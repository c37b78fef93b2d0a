import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { freePorts } from './free-ports';
import { proxyClient } from './proxy-client';
import { eventually } from './server';
import { scratchFolder } from './stores';

export const caddyPrograms = ['/usr/bin/caddy', '/usr/bin/pebble'];

/** Runs a program until the test ends. The returned function stops it sooner, and gives its output. */
function run(command: string, cwd: string, env = {}) {
  const [program, ...args] = command.split(/\s+/);
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } });
  const output = Promise.all([text(child.stdout), text(child.stderr)]);
  async function stop() {
    child.kill('SIGTERM');
    return (await output).join('');
  }
  onTestFinished(stop);
  return stop;
}

/** Starts pebble, Let's Encrypt's test authority. It really checks each name, which its own DNS leads to loopback. */
async function startPebble(folder: string, httpPort: number, tlsPort: number) {
  const [acmePort, rootsPort, dnsPort, controlPort] = await freePorts(4);
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out pebble.pem
    -subj /CN=pebble -addext subjectAltName=IP:127.0.0.1`;
  execFileSync('openssl', certificate.split(/\s+/), { cwd: folder, stdio: 'ignore' });
  const addresses = { listenAddress: `127.0.0.1:${acmePort}`, managementListenAddress: `127.0.0.1:${rootsPort}` };
  const pebble = { ...addresses, certificate: 'pebble.pem', privateKey: 'key.pem', httpPort, tlsPort };
  writeFileSync(join(folder, 'pebble.json'), JSON.stringify({ pebble }));

  const onlyDns = '-http01= -https01= -tlsalpn01= -defaultIPv6=';
  run(`pebble-challtestsrv ${onlyDns} -dns01 127.0.0.1:${dnsPort} -management 127.0.0.1:${controlPort}`, folder);
  const noChaos = { PEBBLE_VA_NOSLEEP: '1', PEBBLE_WFE_NONCEREJECT: '0' };
  run(`pebble -config pebble.json -dnsserver 127.0.0.1:${dnsPort}`, folder, noChaos);

  const ca = readFileSync(join(folder, 'pebble.pem'));
  const root = await eventually(async () => {
    await fetch(`http://127.0.0.1:${controlPort}`);
    const [response] = await once(get(`https://127.0.0.1:${rootsPort}/roots/0`, { ca }), 'response');
    return text(response);
  });
  return { directory: `https://127.0.0.1:${acmePort}/dir`, root };
}

/** Starts Caddy on deploy/Caddyfile, unchanged, and waits until it has a certificate for each name. */
export async function startCaddy(upstream: { site: string; desk: string }) {
  const folder = scratchFolder();
  const [plainPort, tlsPort] = await freePorts(2);
  const { directory, root } = await startPebble(folder, plainPort, tlsPort);
  const names = { SITE_URL: 'https://www.example.com', DESK_URL: 'https://desk.example.com' };

  const logs = run('caddy run --config Caddyfile', 'deploy', {
    ...names,
    HOME: folder,
    SITE_UPSTREAM: upstream.site,
    DESK_UPSTREAM: upstream.desk,
    CADDY_OPTIONS: `admin off
      default_bind 127.0.0.1
      http_port ${plainPort}
      https_port ${tlsPort}
      ocsp_stapling off
      cert_issuer acme {
        dir ${directory}
        trusted_roots ${folder}/pebble.pem
      }`,
  });
  const ask = proxyClient({ plainPort, tlsPort, ca: root });
  for (const origin of Object.values(names)) await eventually(() => ask(`${origin}/readyz`));
  return { ask, logs };
}
