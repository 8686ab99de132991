import { expect, test } from 'vitest';
import { mayCall } from './address-rule.ts';

// Nothing here opens a socket: the rule is a function of the address.

test('only a public address may be called without an allow-list', () => {
  const special = [
    ['0.0.0.0', '10.1.2.3', '100.64.0.1', '127.0.0.1', '127.9.9.9', '169.254.1.1', '172.16.0.1'],
    ['192.0.2.1', '192.168.1.1', '198.18.0.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
    ['::', '::1', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1'],
    // An IPv4 address inside an IPv6 one.
    ['::ffff:10.0.0.1', '::ffff:7f00:1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ].flat();
  const open = ['1.2.4.8', '172.32.0.1', '100.128.0.1', '::ffff:1.2.4.8', '240c::1'];
  expect([...special, ...open].filter((address) => mayCall(address, []))).toEqual(open);
});

test('the allow-list admits just what it names', () => {
  const allowList = ['10.1.0.0/16', '192.168.1.5', 'fd00:1::/32', 'fd00:2:0::5', 'loopback'];
  const named = ['10.1.255.1', '::ffff:10.1.0.1', '192.168.1.5', 'fd00:1::9', 'fd00:2::5', '::1'];
  const others = ['10.2.0.1', '192.168.1.6', 'fd00:2::6', '169.254.1.1', '0.0.0.0', '::'];
  expect([...named, ...others].filter((address) => mayCall(address, allowList))).toEqual(named);
});
