export type { Keys } from './crypto.ts';
export {
  type Dialect,
  type DialectName,
  dialectNames,
  dialectOf,
  dialects,
  nameIn,
  speaks,
} from './dialects.ts';
export {
  checkFreshness,
  checkSignature,
  decrypt,
  type Envelope,
  parseEnvelope,
  readBearer,
  sentAt,
  type Signed,
} from './envelope.ts';
export { type ExplainedStep, explainMessage, type Explanation } from './explain.ts';
export { type Finding, type FindingKind, findingKinds, Findings } from './findings.ts';
export { limits } from './limits.ts';
export { maskPayload } from './mask.ts';
export type { Bill, Mishap, Progress } from './messages/charges.ts';
export {
  type InterfaceName,
  interfaceNames,
  type ReplyOf,
  type RequestOf,
} from './messages/interfaces.ts';
export type { ConnectorState, Station } from './messages/stations.ts';
export type { Company, EquipmentAlarm, StationPower } from './messages/supervision.ts';
export { type Exchange, Peer, type PeerOptions } from './peer.ts';
export { openReply, parseReply, readReply } from './read-reply.ts';
export { findInterface, type Payloads, readInterfaceName, readRequest } from './read-request.ts';
export { FeedRefusal, ret } from './refusal.ts';
export { type Http, PeerError, type PeerFailure } from './transport.ts';
export {
  contentType,
  sealRefusal,
  sealReply,
  sealRequest,
  writeReply,
  writeRequest,
} from './write.ts';
