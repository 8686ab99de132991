import { lookup } from 'node:dns/promises';
import { PeerError } from '@evcs/cec102';
import ipaddr from 'ipaddr.js';

/** Outside this range no IPv6 address is public, whatever name it lacks. */
const globalIpv6 = ipaddr.parseCIDR('2000::/3');

/**
 * A public address may be called. Any other needs an entry of the allow-list: an address, a CIDR range
 * or `loopback`. An IPv4 address written as IPv6 counts as itself.
 */
export function mayCall(address: string, allowList: readonly string[]): boolean {
  const parsed = ipaddr.process(address);
  const isWithin = ([base, bits]: ReturnType<typeof ipaddr.parseCIDR>) =>
    parsed.kind() === base.kind() && parsed.match(base, bits);
  if (parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || isWithin(globalIpv6))) {
    return true;
  }
  return allowList.some((entry) => {
    if (entry === 'loopback') return parsed.range() === 'loopback';
    if (entry.includes('/')) return isWithin(ipaddr.parseCIDR(entry));
    return ipaddr.process(entry).toNormalizedString() === parsed.toNormalizedString();
  });
}

export function requireCallable(address: string, allowList: readonly string[]): void {
  if (mayCall(address, allowList)) return;
  throw new PeerError('unreachable', {
    zh: `${address} 不是公网地址，须由平台管理员加入 EVCS_PRIVATE_PEERS 后才能调用`,
    en: `${address} is not a public address. To call it, the platform's administrator must add it to EVCS_PRIVATE_PEERS`,
  });
}

/** All of a host's addresses, provided that every one may be called. */
export async function resolveCallable(hostname: string, allowList: readonly string[]) {
  const addresses = await lookup(hostname, { all: true }).catch((cause: unknown) => {
    const text = { zh: `无法解析域名 ${hostname}`, en: `The name ${hostname} cannot be resolved` };
    throw new PeerError('unreachable', text, { cause });
  });
  for (const { address } of addresses) requireCallable(address, allowList);
  return addresses;
}
