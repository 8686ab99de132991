import { Peer, sealRequest } from '@evcs/cec102';
import { addDays, dayOf, formatDateTime, minutesAfter, startOfDay } from '@evcs/domain/time';
import { expect, signInByApi, test } from '../harness/index.ts';

const operatorId = 'MA0000001';

test("a pushed danger reaches the open list, and leads to its station's curve", async ({
  page,
  installation,
}) => {
  const keys = JSON.parse(
    await installation.evcs('operator', 'add', operatorId, '--name', '示例运营商', '--json'),
  );
  const { operations } = await installation.serve();
  const baseUrl = `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`;
  const token = await new Peer({ baseUrl, operatorId, keys, http: fetch }).token();
  async function push(name: string, data: object) {
    const reply = await fetch(`${baseUrl}/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: sealRequest(JSON.stringify(data), { operatorId, keys, at: new Date(), seq: 1 }),
    });
    expect(await reply.json()).toMatchObject({ Ret: 0 });
  }
  const EquipmentInfos = ['P1001', 'P1002'].map((EquipmentID) => ({
    EquipmentID,
    Power: 180,
    ConnectorInfos: [{ ConnectorID: `${EquipmentID}01`, Power: 180 }],
  }));
  await push('notification_stationInfo', {
    StationInfo: {
      StationID: 'S1',
      StationName: '示例充电站',
      AreaCode: '330106',
      StationStatus: 50,
      EquipmentInfos,
    },
  });
  const midnight = startOfDay(addDays(dayOf(new Date()), -1));
  const timeOf = (quarter: number) => formatDateTime(minutesAfter(midnight, quarter * 15));
  const quarters = Array.from({ length: 96 }, (_, quarter) => quarter);
  await push('notification_realtime_power_info', {
    SupStationPowerInfos: quarters
      .filter((quarter) => quarter < 26 || quarter === 31 || quarter > 36)
      .map((quarter) => ({
        StationID: 'S1',
        DataTime: timeOf(quarter),
        StationRealTimePower:
          quarter === 52
            ? 288.5
            : Math.round(140 + 90 * Math.cos((quarter - 52) / 8) + ((quarter * 7) % 23)),
        EquipmentPowerInfos: [{ EquipmentID: 'P1001', EquipRealTimePower: 61.5 }],
      })),
  });
  const pile = { StationID: 'S1', EquipmentID: 'P1001' };
  const hot = { ...pile, AlarmCode: 204, AlarmLevel: 2, NoteString: '模块过温' };
  await push('notification_alarmInfo', {
    AlarmInfos: [
      { ...hot, AlarmStatus: 1, AlarmTime: timeOf(52) },
      { ...hot, AlarmStatus: 0, AlarmTime: timeOf(54) },
    ],
  });

  await signInByApi(page, operations, 'admin');
  await page.goto('about:blank');
  await page.goto(`${operations.url}/#/operation/baseInfo/equipment/alarm`);
  await expect(page.getByRole('row', { name: '模块过温' })).toContainText(timeOf(54));
  const leak = {
    ...pile,
    ConnectorID: 'P100101',
    AlarmCode: 101,
    AlarmLevel: 1,
    NoteString: '漏电保护动作',
  };
  await push('notification_alarmInfo', {
    AlarmInfos: [{ ...leak, AlarmStatus: 1, AlarmTime: timeOf(90) }],
  });
  const danger = page.getByRole('row', { name: '漏电保护动作' });
  await expect(danger).toContainText('未解除');

  await danger.getByRole('link', { name: '示例充电站' }).click();
  await expect(page.getByText('峰值 288.5 kW，出现在 13:00')).toBeVisible();
  await expect(page.getByText('额定功率 360 kW')).toBeVisible();
  await expect(page.getByText('1 条未解除')).toBeVisible();
  await danger.getByRole('link', { name: 'P1001', exact: true }).click();
  await expect(page.getByText('61.5', { exact: true })).toBeVisible();
});
