import { isIP } from 'node:net';
import { expect, test, vi } from 'vitest';
import { PrivateAddressError, publicHostsOnly } from './private-addresses';

// The resolver is injected and no socket is made, so nothing here reaches any of these addresses.
const [publicV4, publicV6, ownPublic] = ['93.184.215.14', '2606:2800:21f:cb07::1', '93.184.215.99'];
const answers = (...addresses) => vi.fn(async () => addresses.map((address) => ({ address, family: isIP(address) })));
const ruleWith = (resolve) => publicHostsOnly(resolve, () => ['127.0.0.1', 'fe80::1', ownPublic]);

const refused = `127.0.0.1 127.8.9.10 0.0.0.0 0.1.2.3 10.0.0.5 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254
  100.64.0.1 100.100.100.200 192.0.0.192 198.18.0.1 168.63.129.16 224.0.0.1 255.255.255.255 ${ownPublic}
  :: ::1 fe80::1 fc00::1 fd00:ec2::254 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:5 ::ffff:${ownPublic} ::7f00:1
  64:ff9b::a00:5 64:ff9b:1::1 2002:7f00:1:: 2001::1`.split(/\s+/);

test.for(refused)('%s is refused, typed or as one of the addresses of a name', async (address) => {
  const typed = new URL(`https://${isIP(address) === 6 ? `[${address}]` : address}/`).hostname;
  await expect(ruleWith(answers(publicV4))(typed)).rejects.toThrow(PrivateAddressError);
  await expect(ruleWith(answers(publicV4, address))('hooks.vendor.test')).rejects.toThrow(PrivateAddressError);
});

test.for(['localhost', 'LOCALHOST.', 'app.localhost', '2130706433', '0x7f.1', '0177.0.0.1', '127.1'])(
  '%s is refused without asking the resolver',
  async (host) => {
    const resolve = answers(publicV4);
    await expect(ruleWith(resolve)(host)).rejects.toThrow(PrivateAddressError);
    expect(resolve).not.toHaveBeenCalled();
  },
);

test.for([publicV4, publicV6, '172.32.0.1', `64:ff9b::${publicV4}`])('a name at %s is allowed', async (address) => {
  const lookup = await ruleWith(answers(address))('hooks.vendor.test');
  const done = vi.fn();
  lookup('hooks.vendor.test', {}, done);
  expect(done).toHaveBeenCalledWith(null, address, isIP(address));
});

test('the socket gets the addresses that were checked, even if the name has moved since', async () => {
  const resolve = answers('10.0.0.5').mockResolvedValueOnce([{ address: publicV4, family: 4 }]);
  const rule = ruleWith(resolve);
  const done = vi.fn();
  (await rule('hooks.vendor.test'))('hooks.vendor.test', { all: true }, done);
  expect(done).toHaveBeenCalledWith(null, [{ address: publicV4, family: 4 }]);
  await expect(rule('hooks.vendor.test')).rejects.toThrow(PrivateAddressError);
});
