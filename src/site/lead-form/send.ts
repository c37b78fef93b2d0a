import type { FieldErrors } from '../../forms/fields';
import type { Unlocked } from '../../forms/offer';

const timeoutMs = 10_000;
const uploadTimeoutMs = 120_000;
/** Together these delays are long enough for the server to restart. */
const retryDelaysMs = [1000, 2000, 4000];
const maxRetryAfterMs = 30_000;

/** What the server tells of a lead that it has stored. */
export interface Stored {
  confirm?: boolean;
  unlocked?: Unlocked;
  bookingUrl?: string;
  /** The form's event had ended, so the sender is not registered. */
  eventOver?: boolean;
}

export type SendResult =
  | { kind: 'stored'; reply: Stored }
  | { kind: 'refused'; errors: FieldErrors }
  | { kind: 'over-cap'; seconds: number }
  | { kind: 'failed' }
  | { kind: 'no-reply' }
  /** The browser can no longer read the chosen file. */
  | { kind: 'file-changed' };

interface SendCallbacks {
  onProgress(fraction: number): void;
  onRetry(): void;
}

const retryAfter = (request: XMLHttpRequest) => Number(request.getResponseHeader('retry-after'));

function parseResponse(request: XMLHttpRequest): SendResult {
  const { status, response } = request;
  // A captive portal or proxy can answer 200 too. Only an id proves that the lead is stored.
  if (status < 300 && response?.id) return { kind: 'stored', reply: response };
  if (status === 429) return { kind: 'over-cap', seconds: retryAfter(request) || 60 };
  if ((status === 413 || status === 422) && response?.errors) return { kind: 'refused', errors: response.errors };
  return { kind: status ? 'failed' : 'no-reply' };
}

/** Uses XMLHttpRequest because fetch cannot report the progress of an upload. */
function post(data: FormData, isUpload: boolean, { onProgress }: SendCallbacks) {
  const request = new XMLHttpRequest();
  request.open('POST', '/api/leads');
  request.setRequestHeader('accept', 'application/json');
  request.responseType = 'json';
  request.timeout = isUpload ? uploadTimeoutMs : timeoutMs;
  if (isUpload) request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  return new Promise<{ request: XMLHttpRequest; networkError: boolean }>((resolve) => {
    request.onload = request.ontimeout = request.onabort = () => resolve({ request, networkError: false });
    request.onerror = () => resolve({ request, networkError: true });
    request.send(data);
  });
}

/** A browser refuses to read a file that was saved again, moved or deleted after it was picked. */
const isReadable = (file: File) =>
  file.arrayBuffer().then(
    () => true,
    () => false,
  );

/** Posts a lead, and retries while the server is restarting or busy. The submission id makes retries idempotent. */
export async function sendLead(data: FormData, callbacks: SendCallbacks): Promise<SendResult> {
  const resume = data.get('resume');
  const file = resume instanceof File && resume.name ? resume : undefined;
  for (let attempt = 0; ; attempt++) {
    if (file && !(await isReadable(file))) return { kind: 'file-changed' };
    const { request, networkError } = await post(data, Boolean(file), callbacks);
    const busyMs = file && request.status === 503 ? retryAfter(request) * 1000 : 0;
    const waitMs = retryDelaysMs[attempt];
    if (!waitMs || !((networkError && navigator.onLine) || request.status === 502 || busyMs))
      return parseResponse(request);
    callbacks.onRetry();
    await new Promise((resolve) => setTimeout(resolve, Math.min(busyMs, maxRetryAfterMs) || waitMs));
  }
}
