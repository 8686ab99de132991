import type { Station } from '@evcs/cec102';
import { connectorType } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import type { DemoConnector } from './piles.ts';
import type { DemoStation } from './world.ts';
import { townshipCodeOf } from './townships.ts';

const edition2015 = 2;

function ratingsOf({ type, ratedW }: DemoConnector) {
  return type === connectorType.code.dcGun
    ? { voltageUpper: 750, voltageLower: 200, current: ratedW / 500 }
    : { voltageUpper: 220, voltageLower: 220, current: 32 };
}

/** The station as its operator describes it. The careless one leaves out two required fields, and its township. */
export function toProtocolStation(station: DemoStation): Station {
  const { operator, code, name, address, status, inServiceOn, site, layout, piles } = station;
  const isCareful = !operator.isCareless;
  return {
    operatorId: operator.id,
    code,
    name,
    address,
    status,
    inServiceOn: station.restatedOn ? addDays(inServiceOn, -20) : inServiceOn,
    areaCode: site.county.code,
    ...(isCareful && { townshipCode: townshipCodeOf(station) }),
    position: site.position,
    type: layout.type,
    siteKind: layout.siteKind,
    details: {
      ownerId: operator.id,
      countryCode: 'CN',
      parkingSpaces: piles.flatMap(({ connectors }) => connectors).length,
      openingHours: '00:00-24:00',
      electricityFee: '分时电价',
      serviceFee: `${(station.prices.service / 10_000).toFixed(2)}元/度`,
      ...(isCareful && { serviceTel: '400-000-0000' }),
    },
    piles: piles.map((pile) => ({
      code: pile.code,
      name: pile.name,
      type: pile.type,
      ratedW: pile.ratedW,
      details: { manufacturer: '示例电气', model: `DEMO-${pile.ratedW / 1000}` },
      connectors: pile.connectors.map((connector) => ({
        code: connector.code,
        name: connector.name,
        type: connector.type,
        ratedW: connector.ratedW,
        details: { ...ratingsOf(connector), ...(isCareful && { nationalStandard: edition2015 }) },
      })),
    })),
  };
}
