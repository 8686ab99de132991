/** What a dialect adds to the simulator's messages. It all follows from the dialect's table. */
import {
  type Bill,
  type Dialect,
  type InterfaceName,
  type RequestOf,
  type Station,
  writeRequest,
} from '@evcs/cec102';
import { type Band, byBand } from '@evcs/domain/bands';
import { nationalStandard, operatingStatus, payChannel, stopReason } from '@evcs/domain/enums';
import { dayOf, hourMs, startOfDay } from '@evcs/domain/time';
import { tariff } from './charge.ts';

const { inUse } = operatingStatus.code;

/** Fills in the fields that the dialect has and the station lacks. */
export function stationIn({ marks, omits }: Dialect, station: Station): Station {
  const uniqueIdOf = (code: string) =>
    marks.includes('ConnectorUniqueID') && {
      uniqueId: `${station.areaCode ?? ''}${station.operatorId ?? ''}${code}`,
    };
  return {
    ...(omits.station?.includes('ElectricityFee') && {
      tariff: [{ fromSecond: 0, toSecond: 86_399, ...tariff }],
    }),
    ...station,
    details: { ...uniqueIdOf(station.code), ...station.details },
    piles: station.piles?.map((pile) => ({
      ...(marks.includes('EquipmentStatus') && { status: inUse }),
      ...pile,
      details: {
        ...uniqueIdOf(pile.code),
        ...(marks.includes('NewNationalStandard') && {
          nationalStandard: nationalStandard.code.edition2015,
        }),
        ...pile.details,
      },
      connectors: pile.connectors.map((connector) => ({
        ...(marks.includes('OperateStatus') && { status: inUse }),
        ...connector,
        details: { ...uniqueIdOf(connector.code), ...connector.details },
      })),
    })),
  };
}

function bandOfHour(hour: number): Band {
  if (hour >= 22 || hour < 8 || (hour >= 11 && hour < 13)) return 'valley';
  return hour >= 19 && hour < 21 ? 'cusp' : 'peak';
}

/** The energy is drawn evenly, and the bands add up to it exactly. */
function bandsOf({ startedAt, endedAt, energyWh = 0 }: Bill) {
  const midnight = startOfDay(dayOf(startedAt)).getTime();
  const from = startedAt.getTime() - midnight;
  const to = Math.max(endedAt.getTime() - midnight, from + 1);
  const energy = byBand(() => 0);
  let given = 0;
  for (let hour = Math.floor(from / hourMs); hour * hourMs < to; hour++) {
    const soFar = Math.round((energyWh * (Math.min(to, (hour + 1) * hourMs) - from)) / (to - from));
    energy[bandOfHour(hour % 24)] += soFar - given;
    given = soFar;
  }
  return { cuspWh: energy.cusp, peakWh: energy.peak, flatWh: energy.flat, valleyWh: energy.valley };
}

export const billIn = ({ marks }: Dialect, bill: Bill): Bill => ({
  ...(marks.includes('CuspElect') && bandsOf(bill)),
  ...(marks.includes('PaymentAmount') && {
    paidFen: bill.totalFen,
    paidAt: bill.endedAt,
    payChannel: payChannel.code.wechat,
  }),
  ...(marks.includes('StopDesc') && { stopText: stopReason.label(bill.stopReason ?? 0).zh }),
  ...bill,
});

type Wire = Record<string, unknown>;

/** Moves under half a fen from one fee to the other, so both have four decimals and still round to the bill's. */
function withFourDecimals({ fields }: Dialect, wire: Wire): Wire {
  const [electricity = '', service = ''] = ['TotalElecMoney', 'TotalSeviceMoney'].map(
    (name) => fields.bill?.[name] ?? name,
  );
  if (!(Number(wire[electricity]) > 0 && Number(wire[service]) > 0)) return wire;
  const moved = (name: string, yuan: number) => Number((Number(wire[name]) + yuan).toFixed(4));
  return { ...wire, [electricity]: moved(electricity, 0.0023), [service]: moved(service, -0.0023) };
}

/** The operator and the owner of a connector. */
type PartiesOf = (connectorCode: string) => { operatorId?: string; ownerId?: string } | undefined;

/** A push's plaintext, with the dialect's habits, which the protocol's strict writer does not have. */
export function writePush<Name extends InterfaceName>(
  dialect: Dialect,
  partiesOf: PartiesOf,
  name: Name,
  payload: RequestOf<Name> | RequestOf<Name>[],
): string {
  const text = writeRequest(name, payload, dialect);
  if (Array.isArray(payload)) return text;
  const { habits, namesParties } = dialect;
  let wire: Wire = JSON.parse(text);
  if (namesParties && typeof wire.ConnectorID === 'string') {
    const parties = partiesOf(wire.ConnectorID);
    wire = { OperatorID: parties?.operatorId, EquipmentOwnerID: parties?.ownerId, ...wire };
  }
  if (habits.extraDecimals) wire = withFourDecimals(dialect, wire);
  for (const field of habits.numberAsText === true ? [] : (habits.numberAsText ?? [])) {
    const value = wire[field];
    if (typeof value === 'number') wire[field] = String(value);
  }
  return JSON.stringify(wire);
}
