import type { PauseCause } from '../store/mail-schema';

export type SendOutcome =
  /** `carriedFile` tells retention that the destination has the resume. `reason` is a warning despite the success. */
  { kind: 'delivered'; carriedFile?: boolean; reason?: string } | Failure;

export interface Failure {
  /**
   * `retry`: it certainly did not arrive, or sending it again is harmless.
   * `cut-off`: it was sent and may have arrived. It is sent once more.
   * `failed`, `unconfirmed`: it was refused, or the reply proved nothing. Only a person sends it again.
   */
  kind: 'retry' | 'cut-off' | 'failed' | 'unconfirmed';
  reason: string;
  /** The minimum wait before a retry. */
  afterMs?: number;
  /** Set when the problem is not specific to this message. Every delivery to the destination then waits. */
  pause?: PauseCause;
  /** A refusal that may be about our account although it does not say so. Several in a row pause the destination. */
  mayBeAccount?: boolean;
  /** The mail to a visitor is no longer wanted, so its failure needs no attention. */
  needless?: boolean;
}

/**
 * Runs a send and turns a thrown error into `retry`. The reason comes from a remote server, so it is shortened and
 * stripped of secrets and control characters.
 */
export async function outcomeOf(
  { secrets = [] }: { secrets?: (string | undefined)[] },
  send: () => Promise<SendOutcome>,
): Promise<SendOutcome> {
  const outcome = await send().catch((error): SendOutcome => ({ kind: 'retry', reason: String(error) }));
  if (outcome.reason === undefined) return outcome;
  const reason = withoutSecrets(outcome.reason, secrets).slice(0, 500);
  return { ...outcome, reason: reason.replace(/[\p{Cc}\p{Cs}]+/gu, ' ') };
}

/** Redacts secrets from a text. A very short secret is skipped, since it would match ordinary words. */
export const withoutSecrets = (text: string, secrets: (string | undefined)[]) =>
  secrets.reduce<string>((rest, secret = '') => (secret.length < 6 ? rest : rest.replaceAll(secret, '[secret]')), text);
