import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { withinDeadline } from './deadline';
import { StoreUnavailable } from './outages';

const beatMs = 1000;
const silenceMs = 3000;

export const cutOff = (client: pg.Client) =>
  void client.connection.stream.destroy(new StoreUnavailable('The connection to PostgreSQL went silent.'));

/**
 * After a failover, open connections can go silent for good while new ones work. A busy connection looks the same
 * as a silent one, so one that does nothing else is asked, and when that is silent the whole pool is replaced.
 */
export function startHeartbeat(pool: pg.Pool): { stop(): void } {
  const pooled = new Set<pg.Client>();
  pool.on('connect', (client) => pooled.add(client)).on('remove', (client) => pooled.delete(client));
  let sentinel: pg.Client;
  let stopped = false;
  const pause = () => sleep(beatMs, undefined, { ref: false });

  async function watch() {
    while (!stopped) {
      sentinel = new pg.Client(pool.options).on('error', () => {});
      try {
        await sentinel.connect();
        for (; !stopped; await pause()) await withinDeadline(sentinel.query('select 1'), silenceMs);
      } catch (error) {
        if (error instanceof StoreUnavailable) pooled.forEach(cutOff);
      }
      cutOff(sentinel);
      await pause();
    }
  }
  void watch();

  return {
    stop() {
      stopped = true;
      [sentinel, ...pooled].forEach(cutOff);
    },
  };
}
