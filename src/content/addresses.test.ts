import { expect, test } from 'vitest';
import { decodeAddress, pathKey } from './addresses';

test.for([
  ['/Old%20Deck+1&2.pdf', '/Old Deck+1&2.pdf'],
  ['/%E0%A4%B9%e0%a4%bf', '/हि'],
  ['/हिंदी%20100%', '/हिंदी 100%'],
  ['/caf%E9', '/caf\uFFFD'],
  ['/%2520', '/%20'],
  ['/%EF%BB%BFabout', '/\uFEFFabout'],
])('%s is decoded as %s', ([address, decoded]) => expect(decodeAddress(address)).toBe(decoded));

test('the key of a path with a lone surrogate can be encoded again', () => {
  expect(encodeURI(pathKey('/a\uD83D'))).toBe('/a%EF%BF%BD');
});
