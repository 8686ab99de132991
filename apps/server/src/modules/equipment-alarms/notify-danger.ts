import type { Audience } from '@evcs/domain/audiences';
import { alarmKind, equipmentAlarmLevel } from '@evcs/domain/enums';
import { maskText } from '@evcs/domain/masking';
import type { Text } from '@evcs/domain/text';
import { dayMs, formatDateTime } from '@evcs/domain/time';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { count } from '../../platform/rates/durable-limits.ts';
import type { Services } from '../../platform/services.ts';
import { raiseAlarm } from '../alarms/index.ts';
import type { AssetMatch } from '../assets/index.ts';
import { postNotice } from '../notices/index.ts';

type Danger = Omit<Row<'equipmentAlarms'>, 'id' | 'firstAt'>;

const { people } = equipmentAlarmLevel.code;
/** In a storm, this many dangers are told one by one. One more message says that others follow. */
const storm = { told: 10, minutes: 10 };

/** A danger that has already passed is still news for a day. */
export const isNewDanger = ({ level, isNotified, raisedAt, clearedAt }: Danger, now: Date) =>
  level === people &&
  !isNotified &&
  raisedAt !== null &&
  (!clearedAt || now.getTime() - clearedAt.getTime() < dayMs);

function describe(danger: Danger, stationName: string | undefined): Text {
  const { pileCode, connectorCode, code, note, raisedAt, clearedAt } = danger;
  const station = stationName ?? danger.stationCode;
  const [raised, cleared] = [raisedAt, clearedAt].map((time) => time && formatDateTime(time));
  const words = note && maskText(note);
  const zh = [
    station,
    connectorCode ? `充电枪 ${connectorCode}` : pileCode && `充电桩 ${pileCode}`,
    words,
    code && `告警代码 ${code}`,
    `${raised} 发生`,
    cleared && `${cleared} 已解除`,
  ];
  const en = [
    station,
    connectorCode ? `connector ${connectorCode}` : pileCode && `pile ${pileCode}`,
    words,
    code && `code ${code}`,
    `raised at ${raised}`,
    cleared && `cleared at ${cleared}`,
  ];
  return { zh: zh.filter(Boolean).join('，'), en: en.filter(Boolean).join(', ') };
}

const othersFollow: Text = {
  zh: `${storm.minutes} 分钟内危及人身的告警超过 ${storm.told} 条，其余不再逐条通知，请查看设备告警列表`,
  en: `More than ${storm.told} dangers to people within ${storm.minutes} minutes. See the list of equipment alarms for the others`,
};

/**
 * Gives a function that tells everyone concerned of one danger to people. That function returns the
 * id of the alarm that it raised for staff and the webhook, or null in a storm.
 */
export function createDangerNotifier(
  tx: Tx,
  services: Pick<Services, 'config' | 'jobs' | 'now'>,
  operatorId: string,
) {
  const postedAt = services.now();
  const exhausted = new Set<string>();

  /** Counts a danger under this key, and gives what to say of it, if anything. */
  async function ration(key: string, body: Text): Promise<Text | undefined> {
    if (exhausted.has(key)) return undefined;
    const counter = await count(tx, `danger ${operatorId} ${key}`, storm.minutes, postedAt);
    if (counter.count <= storm.told) return body;
    exhausted.add(key);
    return counter.count === storm.told + 1 ? othersFollow : undefined;
  }

  async function post(audience: Audience, body: Text, station: AssetMatch['station']) {
    const { name } =
      station && body !== othersFollow
        ? station
        : await tx
            .selectFrom('operators')
            .select('name')
            .where('id', '=', operatorId)
            .executeTakeFirstOrThrow();
    const { zh, en } = equipmentAlarmLevel.label(people);
    await postNotice(tx, {
      audience,
      permission: 'equipment-alarm:read',
      kind: 'alarm',
      operatorId,
      cityCode: station?.cityCode,
      countyCode: station?.countyCode,
      title: { zh: `${zh}：${name}`, en: `${en}: ${name}` },
      body,
      link: { target: 'equipmentAlarmList', query: { level: String(people), operatorId } },
      postedAt,
    });
  }

  return async (danger: Danger, station: AssetMatch['station']): Promise<number | null> => {
    const body = describe(danger, station?.name);
    // Each county has its own count, so that a storm elsewhere hides nothing from its officials.
    const local = await ration(station?.countyCode ?? station?.cityCode ?? 'unplaced', body);
    if (local) {
      await post('government', local, station);
      await post('operations', local, station);
    }
    const cause = await ration('all', body);
    if (!cause) return null;
    await post('operator', cause, station);
    const isSummary = cause === othersFollow;
    const kind = alarmKind.code.dangerToPeople;
    const id = await raiseAlarm(tx, services, {
      operatorId,
      kind,
      cause,
      endedAt: isSummary ? postedAt : null,
    });
    return isSummary ? null : id;
  };
}
