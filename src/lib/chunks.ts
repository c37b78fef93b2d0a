import { setImmediate as nextTurn } from 'node:timers/promises';

/** Joins small pieces into larger chunks, and yields to the event loop between them so that visitors are served. */
export async function* inChunks(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for await (const line of lines) {
    chunk += line;
    if (chunk.length < 32_768) continue;
    yield chunk;
    chunk = '';
    await nextTurn();
  }
  yield chunk;
}
