// Pushes one connector's status to the platform. It needs Node 20 or later, and nothing else.
//   node push-status.mjs CONNECTOR_ID STATUS
import { createCipheriv, createDecipheriv, createHmac } from 'node:crypto';

function setting(name) {
  if (!process.env[name]) throw new Error(`Set ${name}`);
  return process.env[name];
}

const feedUrl = setting('FEED_URL'); // http://HOST:10003/evcs/v1
const operatorId = setting('OPERATOR_ID');
const operatorSecret = setting('OPERATOR_SECRET');
const sigSecret = setting('SIG_SECRET');
// The key and the IV are their 16 characters. Never hex-decode them.
const aes = ['aes-128-cbc', setting('DATA_SECRET'), setting('DATA_SECRET_IV')];

const run = (cipher, bytes) => Buffer.concat([cipher.update(bytes), cipher.final()]);
const encrypt = (value) => run(createCipheriv(...aes), JSON.stringify(value)).toString('base64');
const decrypt = (data) =>
  JSON.parse(run(createDecipheriv(...aes), Buffer.from(data, 'base64')).toString());
const sign = (text) => createHmac('md5', sigSecret).update(text).digest('hex').toUpperCase();

let seq = 0;

async function call(name, payload, token) {
  const beijingTime = new Date(Date.now() + 8 * 3600 * 1000).toISOString();
  const TimeStamp = beijingTime.replace(/\D/g, '').slice(0, 14);
  const Seq = String(++seq).padStart(4, '0');
  const Data = encrypt(payload);
  const Sig = sign(operatorId + Data + TimeStamp + Seq);

  const response = await fetch(`${feedUrl}/${name}`, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json;charset=utf-8',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ OperatorID: operatorId, Data, TimeStamp, Seq, Sig }),
    signal: AbortSignal.timeout(10_000),
  });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);

  const reply = await response.json();
  if (reply.Ret !== 0) throw new Error(`${name}: Ret ${reply.Ret} ${reply.Msg}`);
  if (reply.Sig !== sign(`${reply.Ret}${reply.Msg}${reply.Data}`)) {
    throw new Error(`${name}: the reply's Sig is wrong`);
  }
  return decrypt(reply.Data);
}

const [connectorId, status] = process.argv.slice(2);
if (!connectorId || !status) throw new Error('Usage: node push-status.mjs CONNECTOR_ID STATUS');

// A real client keeps its token, and asks again when it expires or a call gets Ret 4002.
const grant = await call('query_token', { OperatorID: operatorId, OperatorSecret: operatorSecret });
if (grant.SuccStat !== 0) throw new Error(`No token: FailReason ${grant.FailReason}`);

const result = await call(
  'notification_stationStatus',
  { ConnectorStatusInfo: { ConnectorID: connectorId, Status: Number(status) } },
  grant.AccessToken,
);
console.log(result.Status === 0 ? 'Accepted' : 'Dropped: the platform has no such connector');
