import pino, { type DestinationStream, type Logger } from 'pino';

/** Logs JSON lines to standard error. Log a lead's id, and never what a person typed. */
export function createLog(level: string, stream: DestinationStream = standardError()): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // Only these properties are logged, because database and mail drivers put personal data in the others.
      serializers: { err: ({ name, code, message, stack }) => ({ name, code, message, stack }) },
    },
    stream,
  );
}

/** Drops lines when standard error is slow or cannot be written, so that logging never blocks the server. */
const standardError = () => pino.destination({ dest: 2, sync: false, maxLength: 1024 * 1024 }).on('error', () => {});
