import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { makeKeyPair } from '../../src/backup/off-site/encryption';
import { freePorts } from './free-ports';
import { eventually } from './server';
import { scratchFolder } from './stores';

/** `rclone serve s3` came with version 1.65, which is newer than Debian 12's. */
export const hasS3Server = /--auth-key/.test(`${spawnSync('rclone', ['serve', 's3', '--help']).stdout}`);

/** A real S3 server that checks signatures, and a key pair for its copies, until the test ends. */
export async function startBucket() {
  const [root, [port], { recipient, keyFile }] = [scratchFolder(), await freePorts(1), await makeKeyPair()];
  const [folder, identity] = [join(root, 'company/web site'), join(root, 'key.txt')];
  mkdirSync(folder, { recursive: true });
  writeFileSync(identity, keyFile);
  const options = ['--addr', `127.0.0.1:${port}`, '--auth-key', 'key-id,bucket-secret', '--dir-cache-time', '0s'];
  const child = spawn('rclone', ['serve', 's3', root, '--config', '', ...options], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  await eventually(() => fetch(`http://127.0.0.1:${port}`));
  const env = {
    BACKUP_S3_URL: `http://127.0.0.1:${port}/company/web site/`,
    BACKUP_S3_KEY_ID: 'key-id',
    BACKUP_S3_SECRET: 'bucket-secret',
    BACKUP_AGE_RECIPIENT: recipient,
  };
  return { env, folder, identity, names: () => readdirSync(folder).sort() };
}
