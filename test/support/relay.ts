import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP proxy in front of PostgreSQL, so that a test can simulate an outage without stopping the database. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  let state = 'up';
  const relay = createServer((client) => {
    if (state === 'down') return void client.resetAndDestroy();
    sockets.add(client.on('error', () => {}));
    if (state === 'silent') return;
    const upstream = connect(Number(target.port), target.hostname).on('error', () => {});
    sockets.add(upstream);
    client.pipe(upstream).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  function down() {
    state = 'down';
    for (const socket of sockets) socket.destroy();
  }
  function silence(next) {
    state = next;
    for (const socket of sockets) socket.unpipe().pause();
  }
  onTestFinished(() => {
    down();
    relay.close();
  });

  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${relay.address().port}` }).href,
    down,
    up() {
      state = 'up';
    },
    /** Existing connections hang, and new connections work. */
    failOver: () => silence('up'),
    /** Both existing and new connections hang. */
    vanish: () => silence('silent'),
  };
}
