import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readMultipart } from './multipart';

test.each([2, 3, 50])('%i boxes ticked under one name arrive as one list', async (count) => {
  const ticked = Array.from({ length: count }, (_, index) => `choice ${index}`);
  const data = new FormData();
  for (const value of ticked) data.append('interests', value);
  const sent = new Response(data);
  const request = { headers: Object.fromEntries(sent.headers), raw: Readable.from(Buffer.from(await sent.text())) };
  expect((await readMultipart(request, () => undefined)).input.interests).toEqual(ticked);
});
