import { randomUUID } from 'node:crypto';
import pg from 'pg';

export const cluster = process.env.TEST_DATABASE_URL;

/** An empty database in the scratch cluster. */
export async function createDatabase(createdWith = '') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onCluster(`create database ${name} ${createdWith}`);
  return { url: new URL(`/${name}`, cluster).href, drop: () => onCluster(`drop database ${name} with (force)`) };
}

async function onCluster(statement: string) {
  const client = new pg.Client(cluster);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
