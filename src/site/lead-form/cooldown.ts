import { readStored, writeStored } from '../visit/storage';

const key = 'last-submission';
const cooldownSeconds = 30;

export const startCooldown = () => writeStored(key, String(Date.now()));

export const endCooldown = () => writeStored(key, '');

/** The seconds that this browser session must wait before it submits any form again. */
export function cooldownLeft(): number {
  const elapsed = (Date.now() - Number(readStored(key))) / 1000;
  return elapsed >= 0 && elapsed < cooldownSeconds ? Math.ceil(cooldownSeconds - elapsed) : 0;
}
