import type { Station } from '@evcs/cec102';
import {
  connectorType,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';

const sites = [
  { name: '示例西湖充电站', areaCode: '330106', position: { lng: 120.130_203, lat: 30.259_324 } },
  { name: '示例滨江充电站', areaCode: '330108', position: { lng: 120.211_816, lat: 30.188_56 } },
  { name: '示例鄞州充电站', areaCode: '330212', position: { lng: 121.546_603, lat: 29.816_511 } },
];

function pile(code: string, isDc: boolean) {
  const connectors = (isDc ? ['A', 'B'] : ['A']).map((letter, index) => ({
    code: `${code}${index + 1}`,
    name: `${letter}枪`,
    type: isDc ? connectorType.code.dcGun : connectorType.code.acPlug,
    ratedW: isDc ? 60_000 : 7000,
    details: {
      voltageUpper: isDc ? 750 : 220,
      voltageLower: isDc ? 200 : 220,
      current: isDc ? 250 : 32,
      nationalStandard: 2,
    },
  }));
  return {
    code,
    name: isDc ? '1号直流桩' : '2号交流桩',
    type: isDc ? equipmentType.code.dc : equipmentType.code.ac,
    ratedW: isDc ? 120_000 : 7000,
    connectors,
  };
}

/** Station 0001 has a DC pile with connectors 0001011 and 0001012, and an AC pile with 0001021. */
export const defaultStations: Station[] = sites.map((site, index) => {
  const code = `000${index + 1}`;
  return {
    ...site,
    code,
    address: `示例路 ${index + 1} 号`,
    type: stationType.code.public,
    status: stationStatus.code.inUse,
    siteKind: siteKind.code.buildingCarPark,
    details: { serviceTel: '400-000-0000', openingHours: '00:00-24:00', parkingSpaces: 3 },
    piles: [pile(`${code}01`, true), pile(`${code}02`, false)],
  };
});
