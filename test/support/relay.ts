import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a server and its PostgreSQL, so that a test can take the database away without stopping it. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  let state = 'up';
  const relay = createServer((near) => {
    if (state === 'down') return void near.resetAndDestroy();
    sockets.add(near.on('error', () => {}));
    if (state === 'silent') return;
    const far = connect(Number(target.port), target.hostname).on('error', () => {});
    sockets.add(far);
    near.pipe(far).pipe(near);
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
    /** Open connections say nothing more, and new ones work. */
    failOver: () => silence('up'),
    /** New ones say nothing either. */
    vanish: () => silence('silent'),
  };
}
