import { api, urlOf } from '../../desk/ui/api';
import type { ImporterInfo, Run } from './states';

export type Chosen = { source: File[]; extra: File[] };

export const pathOf = (file: File) => file.webkitRelativePath || file.name;
export const bytesOf = (files: File[]) => files.reduce((sum, { size }) => sum + size, 0);

const brokeOff =
  'The upload broke off. Check your connection, choose the files again if they have changed, and try again.';
const refusals: Record<number, string> = {
  401: 'You are signed out.',
  413: 'A proxy in front of the desk refuses so large an upload. Ask whoever runs the server to raise its limit.',
};

/** Resolves with the import's id. It uses XMLHttpRequest because fetch cannot report the progress of an upload. */
export async function sendFiles(
  { kind }: ImporterInfo,
  chosen: Chosen,
  options: Run['options'],
  { signal, onProgress }: { signal: AbortSignal; onProgress(share: number): void },
): Promise<string> {
  await api.imports.room.call({ bytes: bytesOf([...chosen.source, ...chosen.extra]) }, { signal });
  const body = new FormData();
  body.set('options', JSON.stringify(options));
  for (const [part, files] of Object.entries(chosen))
    for (const file of files) body.append(part, file, encodeURIComponent(pathOf(file)));

  const request = new XMLHttpRequest();
  request.open('POST', `${urlOf(api.imports.upload)}?kind=${kind}`);
  request.responseType = 'json';
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(body);
  });
  const { status, response } = request;
  if (status === 200 && response) return response.id;
  throw new Error(response?.error ?? refusals[status] ?? (status ? `The server answered ${status}.` : brokeOff));
}
