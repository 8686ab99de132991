import { hash, timingSafeEqual } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { Config } from '../../platform/config.ts';
import { Refusal } from '../../platform/refusal.ts';

/** Comparing digests, which all have one length, does not even reveal the token's length. */
const digest = (token: string) => hash('sha256', token, 'buffer');

export function requireGateway({ EVCS_GATEWAY_TOKEN: expected }: Config, token: string): void {
  if (!expected) {
    throw new Refusal(codes.signedOut, {
      zh: '未启用车辆网关：请设置 EVCS_GATEWAY_TOKEN',
      en: 'No vehicle gateway is set up: set EVCS_GATEWAY_TOKEN',
    });
  }
  if (!timingSafeEqual(digest(token), digest(expected))) {
    throw new Refusal(codes.signedOut, {
      zh: '网关令牌不正确',
      en: "The gateway's token is wrong",
    });
  }
}
