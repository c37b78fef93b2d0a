import { expect, test } from 'vitest';
import { isLoopback } from './proxies';

test('only hosts that no other machine can reach are loopback', () => {
  const loopback = ['127.0.0.1', '127.8.9.10', 'LocalHost', '::1', '0:0:0:0:0:0:0:1', '::ffff:127.0.0.1'];
  const reachable = ['0.0.0.0', '::', '192.0.2.1', '127.example.com', 'localhost.example.com'];
  expect([...loopback, ...reachable].filter(isLoopback)).toEqual(loopback);
});
