import type { ConnectorFields, PileFields, StationFields } from '@evcs/contract/asset-changes';
import { stationStatus } from '@evcs/domain/enums';
import { placeOfCode, type Province } from '@evcs/domain/regions';
import { maxRatedKw } from '@evcs/domain/register';
import type { Scope } from '@evcs/domain/scope';
import { badField } from '../../platform/refusal.ts';
import type { ConnectorDraft, PileDraft, StationDraft } from '../assets/index.ts';

/** In a draft, an empty text replaces the stored one. */
const typed = (text: string | null | undefined) => (text === null ? '' : text);

export function checkArea(province: Province, scope: Scope, areaCode: string): void {
  const place = placeOfCode(province, areaCode);
  const codes = [place?.cityCode, place?.countyCode];
  if (!codes.includes(areaCode)) {
    throw badField('areaCode', {
      zh: '不是本省的地市或区县',
      en: 'This is no city or county of this province',
    });
  }
  if (scope.kind === 'regions' && !scope.regionCodes.some((code) => codes.includes(code))) {
    throw badField('areaCode', {
      zh: '该地区不在您的数据范围内',
      en: 'This place is outside your scope',
    });
  }
}

export function stationDraft(code: string, fields: StationFields): StationDraft {
  const { name, areaCode, lng, lat, type, status, siteKind, inServiceOn, declaredPiles } = fields;
  if (!lng !== !lat) {
    throw badField(lng ? 'lat' : 'lng', {
      zh: '经度和纬度须同时填写',
      en: 'Give both longitude and latitude, or neither',
    });
  }
  return {
    code,
    name,
    areaCode,
    type,
    status: status === null ? stationStatus.code.unknown : status,
    siteKind,
    inServiceOn,
    declaredPiles,
    ...(declaredPiles === null && { declaredDcPiles: null, declaredAcPiles: null }),
    address: typed(fields.address),
    position: lng && lat ? { lng, lat } : lng === null || lat === null ? null : undefined,
    details: {
      parkingSpaces: fields.parkingSpaces,
      serviceTel: fields.serviceTel,
      openingHours: fields.openingHours,
      electricityFee: fields.electricityFee,
      serviceFee: fields.serviceFee,
    },
  };
}

function toWatts(ratedKw: number): number {
  if (ratedKw <= maxRatedKw) return Math.round(ratedKw * 1000);
  throw badField('ratedKw', {
    zh: `功率不能超过 ${maxRatedKw} kW，请检查是否误按瓦填写`,
    en: `The power cannot be above ${maxRatedKw} kW. Check that it is not in watts`,
  });
}

const equipmentDraft = (
  code: string,
  { name, type, ratedKw, inServiceOn }: PileFields | ConnectorFields,
) => ({
  code,
  type,
  inServiceOn,
  name: typed(name),
  ratedW: ratedKw && toWatts(ratedKw),
});

export const pileDraft = (code: string, fields: PileFields): PileDraft => ({
  ...equipmentDraft(code, fields),
  details: { manufacturer: fields.manufacturer, model: fields.model },
  connectors: [],
});

export const connectorDraft = (code: string, fields: ConnectorFields): ConnectorDraft => ({
  ...equipmentDraft(code, fields),
  details: { parkNo: fields.parkNo },
});
