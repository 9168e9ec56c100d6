import { type DestinationStream, type Logger, pino } from 'pino';

const IDENTIFIER = /^[\w.:-]{1,64}$/;
const MAX_CAUSES = 3;

/** JSON lines on standard error. Give it an error as `{ err }`, with fixed words as the message. */
export function createLog(level = 'info', destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      hooks: {
        logMethod(args, method) {
          // Given no message, pino would use the error's own.
          if (typeof args[0] === 'object' && args[1] === undefined) args[1] = '';
          method.apply(this, args);
        },
      },
    },
    destination,
  );
}

/**
 * What kind of error it was, and where. Its message and other fields are left out: those of SDKs
 * and databases quote requests, and so members' words and tokens.
 */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const fields = error as Error & Record<string, unknown> & { data?: { error?: unknown } };
  return {
    type: error.constructor.name,
    code: identifier(fields.code),
    status: identifier(fields.status ?? fields.statusCode),
    reason: identifier(fields.data?.error),
    syscall: identifier(fields.syscall),
    frames: framesOf(error),
    cause: error.cause && depth < MAX_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  };
}

function identifier(value: unknown): string | number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && IDENTIFIER.test(value) ? value : undefined;
}

/** A stack begins with the message, whose own lines may look like frames. */
function framesOf({ stack = '', message }: Error): string[] {
  return stack
    .replace(message, '')
    .split('\n')
    .filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line))
    .map((line) => line.trim());
}
