import { onTestFinished } from 'vitest';
import { startSmtp } from './smtp-service';

export { careers, sales } from './smtp-service';

/** The SMTP server, until the test ends. */
export async function startTestSmtp(options = {}) {
  const smtp = await startSmtp(options);
  onTestFinished(smtp.stop);
  return smtp;
}
