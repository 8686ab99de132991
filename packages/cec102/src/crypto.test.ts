import { expect, test } from 'vitest';
import { Findings, openReply, readReply, sealReply, sealRequest } from './index.ts';

const secret = '1234567890abcdef';
const keys = {
  operatorSecret: secret,
  dataSecret: secret,
  dataSecretIv: secret,
  sigSecret: secret,
};
const seal = (plaintext: string, time: string) =>
  JSON.parse(
    sealRequest(plaintext, {
      operatorId: '123456789',
      keys,
      at: new Date(`${time}+08:00`),
      seq: 1,
    }),
  );

test("the standard's example", () => {
  const plaintext =
    '{"total":1,"stationStatusInfo":{"operationID":"123456789","stationID":"111111111111111","connectorStatusInfos":{"connectorID":1,"equipmentID":"10000000000000000000001","status":4,"currentA":0,"currentB":0,"currentC":0,"voltageA":0,"voltageB":0,"voltageC":0,"soc":10,}}}';
  expect(seal(plaintext, '2016-07-29T14:24:00')).toEqual({
    OperatorID: '123456789',
    Data: 'il7B0BSEjFdzpyKzfOFpvg/Se1CP802RItKYFPfSLRxJ3jf0bVl9hvYOEktPAYW2nd7S8MBcyHYyacHKbISq5iTmDzG+ivnR+SZJv3USNTYVMz9rCQVSxd0cLlqsJauko79NnwQJbzDTyLooYoIwz75qBOH2/xOMirpeEqRJrF/EQjWekJmGk9RtboXePu2rka+Xm51syBPhiXJAq0GfbfaFu9tNqs/e2Vjja/ltE1M0lqvxfXQ6da6HrThsm5id4ClZFIi0acRfrsPLRixS/IQYtksxghvJwbqOsbIsITail9Ayy4tKcogeEZiOO+4Ed264NSKmk7l3wKwJLAFjCFogBx8GE3OBz4pqcAn/ydA=',
    TimeStamp: '20160729142400',
    Seq: '0001',
    Sig: '745166E8C43C84D37FFEC0F529C4136F',
  });
});

test("Xiaoju's published token request", () => {
  const plaintext = '{"OperatorID":"123456789",\n"OperatorSecret":"1234567890abcdef"}';
  expect(seal(plaintext, '2018-01-20T16:57:55')).toMatchObject({
    Data: 'mYvffpNoFf4E/ZTC1tOw41TC5OlkEobfAYCm5N8hEusaLUaUIqOrXtdbMrSck0DSmfM7mRuOGMoCQzH0nWPGuw==',
    Sig: 'D2D584A14F3F284445DF85D0E8C0697C',
  });
});

test("Xiaoju's published token response", () => {
  const data =
    'uxeKP0ezR5yL8xSg4/ZCDh/N91/u86NXFxd2DrwZVW8zCPYcpl59Twz/yQZ3RaO4rDDrGmkvQignmNEJ+k4PGxdmIC+4fpJ8rU6osSobY+AeA0uueuQ5+eQiWBL6p6v5XMMm91brtK8yfFELYUWQzVcxABnAwK/+dyxtUhqLIxUpkwTEU/4ktN40df9IzzlLO5uvUknPGYu9yL0pp5w9vdRxmA1RiiTDNCysz6klr9bunGV3VJa2qpLcgeZMf/oG';
  const sig = '58E52010C7DEE87FE183B0AFA5B2BE30';
  const plaintext = openReply({ ret: 0, msg: '', data, sig }, keys, new Findings());
  expect(readReply('query_token', plaintext, new Findings())).toMatchObject({
    ok: true,
    lifetimeSeconds: 7200,
  });
  expect(JSON.parse(sealReply(plaintext, keys))).toEqual({ Ret: 0, Msg: '', Data: data, Sig: sig });
});
