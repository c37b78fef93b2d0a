import { recall, remember } from '../visit/memory';

const key = 'last-submission';
const cooldownSeconds = 30;

export const startCooldown = () => remember(key, String(Date.now()));

/** The seconds that this browser session must wait before it submits any form again. */
export function cooldownLeft(): number {
  const elapsed = (Date.now() - Number(recall(key))) / 1000;
  return elapsed >= 0 && elapsed < cooldownSeconds ? Math.ceil(cooldownSeconds - elapsed) : 0;
}
