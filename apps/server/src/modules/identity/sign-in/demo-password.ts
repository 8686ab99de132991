import type { Services } from '../../../platform/services.ts';

/** Printed and documented, so known to all. */
export const defaultDemoPassword = 'evcs-demo';

const isLoopback = (address: string): boolean =>
  address === '::1' || /^(::ffff:)?127\./.test(address);

/** Behind a proxy every caller seems to be on this machine, so there the default never works. */
export const isDemoPasswordFromAfar = (
  { demo, config }: Services,
  password: string,
  address: string,
): boolean =>
  demo &&
  password === defaultDemoPassword &&
  (config.EVCS_TRUST_PROXY !== false || !isLoopback(address));
