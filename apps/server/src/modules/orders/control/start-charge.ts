import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { startCharge, type StartedCharge } from '@evcs/contract/member-orders';
import { chargeProgress, orderLogEvent } from '@evcs/domain/enums';
import { formatPrice } from '@evcs/domain/money';
import type { Text } from '@evcs/domain/text';
import type { Actor } from '../../../platform/audit.ts';
import { hasId } from '../../../platform/db/conditions.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { transact } from '../../../platform/db/transact.ts';
import { type Attempt, auditedOnce, keepAnswer } from '../../../platform/idempotency.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { badField, notFound, Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import {
  CallFailure,
  callOperator,
  readDialect,
  requireCallableLink,
  whyNotSpoken,
} from '../../links/index.ts';
import { writeLog } from '../order-log.ts';
import { advanceOrders } from '../progress/advance-orders.ts';
import { newSequence, openCharge } from './open-charge.ts';

interface StartCall extends Services {
  viewer: Viewer;
  actor: Actor;
  input: ParsedInputOf<typeof startCharge>;
}

interface Charge {
  orderId: number;
  orderNo: string;
  operatorId: string;
  connectorCode: string;
}

type Result = Pick<StartedCharge, 'outcome' | 'tariff'> & {
  answer: Text;
  cause?: Text;
  warning?: Text;
};

const answers = {
  accepted: { zh: '运营商已受理，正在启动充电', en: 'The operator accepted, and is starting' },
  unanswered: {
    zh: '尚未得到运营商的应答，充电仍可能开始',
    en: 'The operator has not answered, and the charge may yet begin',
  },
  failed: { zh: '未得到运营商的有效应答', en: 'No valid answer from the operator' },
  refused: { zh: '运营商拒绝启动', en: 'The operator refused to start' },
};
const tariffWarnings = {
  refused: {
    zh: '运营商拒绝提供收费标准，本次充电的价格未知',
    en: 'The operator refused the tariff query, so the price of this charge is not known',
  },
  missing: {
    zh: '运营商未提供收费标准，本次充电的价格未知',
    en: 'The operator gave no tariff, so the price of this charge is not known',
  },
};
const authFailures: Record<number, Text> = {
  1: { zh: '充电枪尚未插入车辆', en: 'The connector is not plugged in' },
  2: { zh: '设备自检失败', en: 'The device failed its self-check' },
};
const startFailures: Record<number, Text> = {
  1: { zh: '设备不存在', en: 'There is no such device' },
  2: { zh: '设备离线', en: 'The device is offline' },
};

async function requireUsable(tx: Tx, call: StartCall) {
  const { operatorId, code, frozen, removedOn } = await tx
    .selectFrom('connectors')
    .innerJoin('stations', 'stations.id', 'connectors.stationId')
    .select(['connectors.operatorId', 'connectors.code', 'frozen', 'connectors.removedOn'])
    .where(hasId('connectors.id', call.input.connector))
    .executeTakeFirstOrThrow(notFound);
  if (frozen || removedOn) {
    const text = {
      zh: '该充电枪已删除，或所在充电站已冻结',
      en: 'The connector was removed, or its station is frozen',
    };
    throw badField('connector', text, codes.conflict);
  }
  const lacking = whyNotSpoken(await readDialect(tx, operatorId), 'query_start_charge');
  if (lacking) throw badField('connector', lacking, codes.conflict);
  if ((await requireCallableLink({ ...call, db: tx }, operatorId)).isTesting) {
    const text = {
      zh: '该运营商仍在联调，其账单不会入账',
      en: 'The operator is still testing, so its bill would not be booked',
    };
    throw badField('connector', text, codes.conflict);
  }
  return { operatorId, connectorCode: code };
}

/** Authorises, reads the tariff and starts. Only a start that was sent can go unanswered. */
async function askOperator(call: StartCall, charge: Charge): Promise<Result> {
  const { operatorId, connectorCode, orderNo } = charge;
  let tariff: Result['tariff'] = [];
  let warning: Text | undefined;
  let isSent = false;
  const refused = (answer: Text = answers.refused): Result => ({
    outcome: 'refused',
    answer,
    tariff,
  });
  try {
    const auth = await callOperator(call, operatorId, 'query_equip_auth', {
      authNo: newSequence(call),
      connectorCode,
    });
    if (!auth.ok) return refused(authFailures[auth.failReason ?? 0]);
    const policy = await callOperator(call, operatorId, 'query_equip_business_policy', {
      policyNo: newSequence(call),
      connectorCode,
    });
    const periods = policy.ok ? (policy.periods ?? []) : [];
    if (periods.length === 0) warning = policy.ok ? tariffWarnings.missing : tariffWarnings.refused;
    tariff = periods.map(({ fromSecond, electricityPrice, servicePrice }) => ({
      from: new Date(fromSecond * 1000).toISOString().slice(11, 16),
      electricityPrice: ifKnown(electricityPrice ?? null, formatPrice),
      servicePrice: ifKnown(servicePrice ?? null, formatPrice),
    }));

    const stage = chargeProgress.code.starting;
    await advanceOrders(call, { operatorId, reports: [{ kind: 'start', orderNo, stage }] });
    isSent = true;
    const start = await callOperator(call, operatorId, 'query_start_charge', {
      orderNo,
      connectorCode,
      qrCode: '',
    });
    if (!start.ok) return refused(startFailures[start.failReason ?? 0]);
    return { outcome: 'accepted', answer: answers.accepted, tariff, warning };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const mayBegin = isSent && error instanceof CallFailure && error.cause.kind !== 'refused';
    return mayBegin
      ? { outcome: 'unanswered', answer: answers.unanswered, tariff, warning }
      : { ...refused(answers.failed), cause: error.text };
  }
}

/** The log leaves out a failure's cause, which may name the operator's address. */
async function recordResult(call: StartCall, charge: Charge, { outcome, answer, warning }: Result) {
  if (outcome === 'unanswered') return;
  const { orderId, orderNo, operatorId } = charge;
  const { startAccepted, startFailed } = orderLogEvent.code;
  const entry =
    outcome === 'accepted'
      ? { event: startAccepted, note: warning }
      : { event: startFailed, note: answer };
  await transact(call.db, (tx) => writeLog(tx, [{ orderId, at: call.now(), ...entry }]));
  if (outcome === 'refused') {
    await advanceOrders(call, { operatorId, reports: [{ kind: 'start', orderNo, ok: false }] });
  }
}

/** Records the order, and then asks the operator outside any transaction. A repeated call does not ask again. */
export async function startChargeFor(call: StartCall, attempt: Attempt): Promise<StartedCharge> {
  const { viewer, actor, input } = call;
  if (!viewer.permissions.includes('member:read')) {
    throw new Refusal(codes.forbidden, {
      zh: '为会员启动充电，还需要“查看会员”权限和“全部”数据范围',
      en: 'Starting a charge also needs the permission to view members, and the scope “everything”',
    });
  }
  const present = (
    { orderId, orderNo }: Charge,
    { answer, cause, warning, ...result }: Result,
  ) => ({
    id: String(orderId),
    orderNo,
    answer: (cause ?? answer)[viewer.language],
    warning: warning?.[viewer.language] ?? null,
    ...result,
  });

  const orderNo = newSequence(call);
  const auditAction = { actor, action: startCharge.action, subject: orderNo };
  const opened = await auditedOnce(call, auditAction, attempt, async (tx) => {
    const target = { ...(await requireUsable(tx, call)), orderNo };
    const orderId = await openCharge(tx, call, { ...target, member: input.id });
    const charge = { ...target, orderId };
    const waiting: Result = { outcome: 'unanswered', answer: answers.unanswered, tariff: [] };
    return { charge, started: present(charge, waiting) };
  });
  const { charge } = opened.answer;
  if (opened.isRepeat) return opened.answer.started;

  const result = await askOperator(call, charge);
  await recordResult(call, charge, result);
  const started = present(charge, result);
  await keepAnswer(call.db, attempt, { charge, started });
  return started;
}
