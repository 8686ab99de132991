/** The baseline, as a process of its own: it checks, decrypts, runs one UPDATE and answers. It uses none of the product's code. */
import { createCipheriv, createDecipheriv, createHmac } from 'node:crypto';
import { createServer } from 'node:http';
import type { Keys } from '@evcs/cec102';
import pg from 'pg';

const { dataSecret, dataSecretIv, sigSecret }: Keys = JSON.parse(process.env.KEYS ?? '');
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
const sign = (text: string) =>
  createHmac('md5', sigSecret).update(text).digest('hex').toUpperCase();

async function answer(body: string): Promise<string> {
  const { OperatorID, Data, TimeStamp, Seq, Sig } = JSON.parse(body);
  if (sign(OperatorID + Data + TimeStamp + Seq) !== Sig) return '{"Ret":4001}';
  const decipher = createDecipheriv('aes-128-cbc', dataSecret, dataSecretIv);
  const sent = JSON.parse(decipher.update(Data, 'base64', 'utf8') + decipher.final('utf8'));
  const { ConnectorID, Status, TotalPower } = sent.ConnectorStatusInfo ?? sent;
  await pool.query(
    'update bare_connectors set reading = $3, seen_at = now() where operator_id = $1 and code = $2',
    [OperatorID, ConnectorID, Status ?? TotalPower],
  );
  const cipher = createCipheriv('aes-128-cbc', dataSecret, dataSecretIv);
  const data = cipher.update('{"SuccStat":0}', 'utf8', 'base64') + cipher.final('base64');
  return JSON.stringify({ Ret: 0, Msg: '', Data: data, Sig: sign(`0${data}`) });
}

const server = createServer((request, response) => {
  let body = '';
  request.setEncoding('utf8').on('data', (chunk: string) => (body += chunk));
  request.on('end', () => void answer(body).then((reply) => response.end(reply)));
});
server.listen(0, '127.0.0.1', () => process.send?.(server.address() ?? {}));
process.on('disconnect', () => process.exit());
