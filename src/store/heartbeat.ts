import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { withinDeadline } from './deadline';
import { StoreUnavailable } from './outages';

const pingIntervalMs = 1000;
const pingTimeoutMs = 3000;

export const disconnect = (client: pg.Client) =>
  void client.connection.stream.destroy(new StoreUnavailable('The connection to PostgreSQL went silent.'));

/**
 * After a failover, open connections can hang for ever while new ones work. A hung connection looks like a busy one, so
 * a dedicated connection is pinged, and every pooled connection is closed when a ping times out.
 */
export function startHeartbeat(pool: pg.Pool): { stop(): void } {
  const pooled = new Set<pg.Client>();
  pool.on('connect', (client) => pooled.add(client)).on('remove', (client) => pooled.delete(client));
  let probe: pg.Client;
  let stopped = false;
  const pause = () => sleep(pingIntervalMs, undefined, { ref: false });

  async function watch() {
    while (!stopped) {
      probe = new pg.Client(pool.options).on('error', () => {});
      try {
        await probe.connect();
        for (; !stopped; await pause()) await withinDeadline(probe.query('select 1'), pingTimeoutMs);
      } catch (error) {
        if (error instanceof StoreUnavailable) pooled.forEach(disconnect);
      }
      disconnect(probe);
      await pause();
    }
  }
  void watch();

  return {
    stop() {
      stopped = true;
      [probe, ...pooled].forEach(disconnect);
    },
  };
}
