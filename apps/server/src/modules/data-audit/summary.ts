import type { AuditEvidence } from '@evcs/contract/audit-findings';
import type { Text } from '@evcs/domain/text';
import { daysBetween } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';

const shown = (value: number, places = 1) =>
  value.toLocaleString('en', { maximumFractionDigits: places });

/** A finding in one sentence, for its list, its export and the notice that asks about it. It names no other operator. */
export function summaryOf(evidence: AuditEvidence): Text {
  switch (evidence.rule) {
    case 'overlap': {
      const minutes = shown((evidence.cases[0]?.seconds ?? 0) / 60);
      return {
        zh: `同一充电枪上的订单时间重叠，最长 ${minutes} 分钟`,
        en: `Orders on one connector overlap by up to ${minutes} minutes`,
      };
    }
    case 'idleOrder': {
      const minutes = shown((evidence.cases[0]?.seconds ?? 0) / 60);
      return {
        zh: `充电枪全程上报空闲却有订单，最长 ${minutes} 分钟`,
        en: `Orders of up to ${minutes} minutes ran on a connector reported idle`,
      };
    }
    case 'overPower': {
      const [worst] = evidence.cases;
      const times = shown(worst ? (worst.wh * 3600) / worst.seconds / worst.ratedW : 0, 2);
      return {
        zh: `订单平均功率最高达充电桩额定功率的 ${times} 倍`,
        en: `Mean power reaches ${times} times the pile's rating`,
      };
    }
    case 'utilisation': {
      const days = Math.max(...evidence.runs.map(({ from, to }) => daysBetween(from, to) + 1));
      return {
        zh: `时间利用率连续 ${days} 天高于 ${evidence.overPercent}%`,
        en: `Time utilisation is over ${evidence.overPercent}% for ${days} days running`,
      };
    }
    case 'energyLeap': {
      const times = shown(Math.max(...evidence.leaps.map(({ wh, medianWh }) => wh / medianWh)));
      return {
        zh: `单周电量达此前 ${evidence.medianWeeks} 周中位数的 ${times} 倍`,
        en: `A week's energy is ${times} times the median of the ${evidence.medianWeeks} before`,
      };
    }
    case 'identicalOrders': {
      const alike = sumBy(evidence.groups, ({ orders, isOver }) => (isOver ? orders : 0));
      return {
        zh: `${evidence.among} 笔订单中有 ${alike} 笔的电量和时长雷同`,
        en: `${alike} of ${evidence.among} orders repeat an energy and a duration`,
      };
    }
    case 'price': {
      const price = ((evidence.fen * 10) / evidence.wh).toFixed(4);
      const bound = (evidence.isLow ? evidence.lowest : evidence.highest).toFixed(2);
      return {
        zh: `当月均价 ${price} 元/kWh，${evidence.isLow ? '低于' : '高于'} ${bound} 元/kWh`,
        en: `The month's price is ¥${price} a kWh, ${evidence.isLow ? 'under' : 'over'} ¥${bound}`,
      };
    }
    default:
      return {
        zh: `与另一运营商先申报的充电站相距 ${shown(evidence.metres)} 米，桩数和功率相同`,
        en: `Another operator listed a station with the same piles and power ${shown(evidence.metres)} m away`,
      };
  }
}
