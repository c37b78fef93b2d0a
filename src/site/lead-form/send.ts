import type { FieldErrors } from '../../forms/fields';
import type { Unlocked } from '../../forms/offer';

const timeoutMs = 10_000;
const uploadTimeoutMs = 120_000;
/** Together these delays are long enough for the server to restart. */
const retryWaitsMs = [1000, 2000, 4000];
const longestBusyWaitMs = 30_000;

export type Answer =
  | { kind: 'stored'; confirm?: boolean; unlocked?: Unlocked }
  | { kind: 'refused'; errors: FieldErrors }
  | { kind: 'over-cap'; seconds: number }
  | { kind: 'failed' }
  | { kind: 'no-reply' }
  /** The browser can no longer read the chosen file. */
  | { kind: 'file-changed' };

interface Watcher {
  onProgress(fraction: number): void;
  onRetry(): void;
}

const retryAfter = (request: XMLHttpRequest) => Number(request.getResponseHeader('retry-after'));

function readAnswer(request: XMLHttpRequest): Answer {
  const { status, response } = request;
  // A captive portal or proxy can answer 200 too. Only an id proves that the lead is stored.
  if (status < 300 && response?.id) return { kind: 'stored', confirm: response.confirm, unlocked: response.unlocked };
  if (status === 429) return { kind: 'over-cap', seconds: retryAfter(request) || 60 };
  if ((status === 413 || status === 422) && response?.errors) return { kind: 'refused', errors: response.errors };
  return { kind: status ? 'failed' : 'no-reply' };
}

/** Uses XMLHttpRequest because fetch cannot report the progress of an upload. */
function post(data: FormData, isUpload: boolean, { onProgress }: Watcher) {
  const request = new XMLHttpRequest();
  request.open('POST', '/api/leads');
  request.setRequestHeader('accept', 'application/json');
  request.responseType = 'json';
  request.timeout = isUpload ? uploadTimeoutMs : timeoutMs;
  if (isUpload) request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  return new Promise<{ request: XMLHttpRequest; cutOff: boolean }>((resolve) => {
    request.onload = request.ontimeout = request.onabort = () => resolve({ request, cutOff: false });
    request.onerror = () => resolve({ request, cutOff: true });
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
export async function sendLead(data: FormData, watcher: Watcher): Promise<Answer> {
  const resume = data.get('resume');
  const file = resume instanceof File && resume.name ? resume : undefined;
  for (let tries = 0; ; tries++) {
    if (file && !(await isReadable(file))) return { kind: 'file-changed' };
    const { request, cutOff } = await post(data, Boolean(file), watcher);
    const busyMs = file && request.status === 503 ? retryAfter(request) * 1000 : 0;
    const waitMs = retryWaitsMs[tries];
    if (!waitMs || !((cutOff && navigator.onLine) || request.status === 502 || busyMs)) return readAnswer(request);
    watcher.onRetry();
    await new Promise((resolve) => setTimeout(resolve, Math.min(busyMs, longestBusyWaitMs) || waitMs));
  }
}
