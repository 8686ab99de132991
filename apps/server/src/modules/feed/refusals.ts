import { FeedRefusal, limits, ret } from '@evcs/cec102';

const refusal = (code: number, zh: string, en: string) => new FeedRefusal(code, { zh, en });

export const refusals = {
  unknownOperator: (id: string) =>
    refusal(
      ret.badEnvelope,
      `运营商 ${id} 不存在，或尚未获得密钥`,
      `Operator ${id} is unknown, or has no keys yet`,
    ),
  badToken: () =>
    refusal(
      ret.badToken,
      '令牌缺失、无效或已过期，请调用 query_token 重新获取',
      'The token is missing, wrong or expired; get one from query_token',
    ),
  busy: () => refusal(ret.busy, '平台繁忙，请稍后重试', 'The platform is busy; try again later'),
  tooFast: (rate: number) =>
    refusal(
      ret.busy,
      `每秒最多 ${rate} 条报文，请稍后重试`,
      `At most ${rate} messages a second; try again later`,
    ),
  tooLarge: (maxBytes: number) =>
    refusal(ret.badEnvelope, `报文超过 ${maxBytes} 字节`, `The body is over ${maxBytes} bytes`),
  tooManyStations: () =>
    refusal(
      ret.badPayload,
      `一条报文最多包含 ${limits.powerStations} 个充电站`,
      `A message may hold at most ${limits.powerStations} stations`,
    ),
  unreadable: (cause: string) =>
    refusal(
      ret.badEnvelope,
      `请求无法读取（${cause}）：请以 application/json 发送`,
      `The request cannot be read (${cause}): send application/json`,
    ),
  databaseAway: () =>
    refusal(
      ret.busy,
      '数据库繁忙或暂时无法连接，请稍后重试',
      'The database is busy or away; try again later',
    ),
  diskFull: () =>
    refusal(
      ret.busy,
      '平台磁盘空间不足，请稍后重试',
      "The platform's disk is full; try again later",
    ),
  fault: () =>
    refusal(ret.fault, '平台内部错误，请稍后重试', 'The platform failed; try again later'),
};
