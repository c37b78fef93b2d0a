import pino, { type DestinationStream, type Logger } from 'pino';

/** JSON lines on standard error. They carry lead ids and never what a person typed. */
export function createLog(level: string, stream: DestinationStream = standardError()): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // Drivers attach rows and addresses to an error's other properties.
      serializers: { err: ({ name, code, message, stack }) => ({ name, code, message, stack }) },
    },
    stream,
  );
}

/** A log that is slow or cannot be written loses lines; it never holds up the site. */
const standardError = () => pino.destination({ dest: 2, sync: false, maxLength: 1024 * 1024 }).on('error', () => {});
