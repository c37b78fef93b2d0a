import { expect, test } from 'vitest';
import { networkOf } from './network';

test.for([
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['192.0.2.1', '192.0.2.1:50123'],
  ['2001:db8::1', '2001:0DB8:0:0:ffff:1:2:3'],
  ['2001:db8::1', '[2001:db8::2]:443'],
])('%s and %s share an allowance', ([one, other]) => expect(networkOf(one)).toBe(networkOf(other)));

test.for([
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2'],
  ['2001:db8:0:1::1', '2001:db8::1:0:0:1'],
])('%s and %s do not', ([one, other]) => expect(networkOf(one)).not.toBe(networkOf(other)));
