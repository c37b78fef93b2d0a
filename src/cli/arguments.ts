import { InvalidArgumentError } from 'commander';
import { isEmail, normaliseEmail } from '../forms/email';

export function parseCountArgument(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return Number(text);
}

export function parseEmailArgument(input: string): string {
  const email = normaliseEmail(input);
  if (!isEmail(email)) throw new InvalidArgumentError('Give one whole address, such as asha@example.com.');
  return email;
}
