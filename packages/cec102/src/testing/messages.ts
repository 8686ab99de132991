import { encrypt, type Keys, sign } from '../crypto.ts';

export const keys: Keys = {
  operatorSecret: 'operator-secret-1',
  dataSecret: '0123456789abcdef',
  dataSecretIv: 'fedcba9876543210',
  sigSecret: '00112233445566778899aabbccddeeff',
};

export const otherKeys: Keys = {
  operatorSecret: 'operator-secret-2',
  dataSecret: 'another-data-key',
  dataSecretIv: 'another-data-iv!',
  sigSecret: 'another-sig-secret',
};

export const statusText = '{"ConnectorStatusInfo":{"ConnectorID":"001","Status":3}}';

/** A signed body, with any field replaced. */
export function bodyWith(changes: Record<string, string | number> = {}): string {
  const fields = {
    OperatorID: 'DEMO00001',
    Data: encrypt(statusText, keys),
    TimeStamp: '20260301100000',
    Seq: '0001',
    ...changes,
  };
  const { OperatorID, Data, TimeStamp, Seq } = fields;
  return JSON.stringify({
    Sig: sign(OperatorID + Data + TimeStamp + Seq, keys.sigSecret),
    ...fields,
  });
}

export const wireBill = {
  StartChargeSeq: 'DEMO00001260301100000000001',
  ConnectorID: '001',
  StartTime: '2026-03-01 10:00:00',
  EndTime: '2026-03-01 11:00:00',
  TotalPower: 12.34,
  TotalElecMoney: 10.05,
  TotalSeviceMoney: 4.94,
  TotalMoney: 14.99,
  StopReason: 0,
};
