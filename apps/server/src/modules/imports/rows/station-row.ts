import { type Point, toGcj02 } from '@evcs/domain/coordinates';
import { equipmentType } from '@evcs/domain/enums';
import { dayOf } from '@evcs/domain/time';
import { isUnknown } from '../cells/cell.ts';
import { datumsIn } from '../cells/words.ts';
import { fullConnectorId } from '../columns/common-fields.ts';
import type { Field } from '../columns/field.ts';
import { stationFields as fields } from '../columns/station-fields.ts';
import { addsUp, mergedFigure } from './merged-cells.ts';
import type { TableRow } from './table-row.ts';
import type { Datum } from '@evcs/domain/datums';

export type StationRow = NonNullable<ReturnType<typeof readStationRow>>;

/** A station, and perhaps one of its piles and connectors, keyed by field. Undefined on problems. */
export function readStationRow(row: TableRow, datum: Datum | undefined) {
  if (row.problems.length > 0) return undefined;
  if (row.source.merges) rejectSharedCounts(row);
  const position = readPosition(row, datum);
  const inService = row.read(fields.inService);
  const station = {
    id: row.read(fields.id),
    name: row.read(fields.name),
    city: row.read(fields.city),
    district: row.read(fields.district),
    areaCode: row.read(fields.areaCode),
    address: row.read(fields.address),
    lng: position?.lng ?? null,
    lat: position?.lat ?? null,
    type: row.read(fields.type),
    status: row.read(fields.status),
    siteKind: row.read(fields.siteKind),
    inService: inService && !isPlaceholderDay(dayOf(inService)) ? dayOf(inService) : null,
    ...readCounts(row),
    phone: row.read(fields.phone),
    hours: row.read(fields.hours),
    tariff: row.read(fields.tariff),
    owner: row.read(fields.owner),
    ownerId: row.read(fields.ownerId),
    ownerCreditCode: row.read(fields.ownerCreditCode),
    township: row.read(fields.township),
    uniqueId: row.read(fields.uniqueId),
    gridAccount: row.read(fields.gridAccount),
    capacity: readPower(row, fields.capacity),
    bays: row.read(fields.bays),
  };
  if (station.ownerCreditCode && !station.owner && !station.ownerId) {
    row.reject(
      { zh: '缺少所属方的名称或编码', en: 'needs the name or the id of its owner' },
      fields.ownerCreditCode,
    );
  }
  if (row.problems.length === 0 && !station.id && !station.name) {
    row.reject({ zh: '既没有充电站编码，也没有名称', en: 'has neither a station id nor a name' });
  }

  const pileId = row.read(fields.pile);
  const connectorId = fullConnectorId(pileId, row.read(fields.connector));
  if (row.problems.length === 0 && connectorId && !pileId) {
    row.reject({ zh: '缺少所属的充电桩编码', en: 'needs the id of its pile' }, fields.connector);
  }
  const pile = pileId && {
    pile: pileId,
    pileName: row.read(fields.pileName),
    pileType: row.read(fields.pileType),
    pilePower: readPower(row, fields.pilePower),
    pileStatus: row.read(fields.pileStatus),
    pileUniqueId: row.read(fields.pileUniqueId),
    pileSerial: row.read(fields.pileSerial),
  };
  const connector = connectorId && {
    connector: connectorId,
    connectorName: row.read(fields.connectorName),
    connectorType: row.read(fields.connectorType),
    connectorPower: readPower(row, fields.connectorPower),
    connectorStatus: row.read(fields.connectorStatus),
    connectorUniqueId: row.read(fields.connectorUniqueId),
  };
  return row.problems.length > 0
    ? undefined
    : { station, pile: pile || null, connector: connector || null };
}

/**
 * Some files give a station one row for its DC piles and another for its AC piles. Each count is then a
 * part, and its power is kept only so that a second part of the same type is not taken for a repeated row.
 */
function readCounts(row: TableRow) {
  const piles = row.read(fields.piles);
  const [dc, ac] = [row.read(fields.dcPiles), row.read(fields.acPiles)];
  // Where both kinds have a column, a clerk leaves empty the kind that a station lacks.
  const none = row.has(fields.dcPiles) && row.has(fields.acPiles) && (dc ?? ac) !== null ? 0 : null;
  const [dcPiles, acPiles] = [dc ?? none, ac ?? none];
  const type = piles === null || row.has(fields.pile) ? null : row.read(fields.pileType);
  const [isDc, isAc] = [type === equipmentType.code.dc, type === equipmentType.code.ac];
  const isPart = (isDc || isAc) && dcPiles === null && acPiles === null;
  return {
    piles: isPart ? null : piles,
    dcPiles: isPart && isDc ? piles : dcPiles,
    acPiles: isPart && isAc ? piles : acPiles,
    countedBy: isPart ? 'type' : null,
    dcPower: isPart && isDc ? row.figure(fields.pilePower) : null,
    acPower: isPart && isAc ? row.figure(fields.pilePower) : null,
  };
}

const isPlaceholderDay = (day: string) => day <= '1970-01-01' || day >= '2099-01-01';

/** A count may be merged over the rows of one station, which that station's own merged cell shows. */
function rejectSharedCounts(row: TableRow): void {
  const station = row.mergeOf(fields.id) ?? row.mergeOf(fields.name);
  for (const field of Object.values<Field>(fields).filter(addsUp)) {
    const merge = row.mergeOf(field);
    if (!merge || isUnknown(merge.text.trim())) continue;
    const isOwn = station && merge.top === station.top && merge.bottom === station.bottom;
    if (!isOwn) row.reject(mergedFigure, field);
  }
}

function readPower(row: TableRow, field: typeof fields.pilePower): number | null {
  const watts = row.textOf(field) === '-1' ? null : row.read(field);
  if (watts !== null && watts < 0) row.reject({ zh: '不能为负数', en: 'is negative' }, field);
  // Exports write 0 for a power that nobody entered, and a power of 0 would hold every bill.
  return watts || null;
}

const isInChina = (lng: number, lat: number) => lng >= 73 && lng <= 136 && lat >= 3 && lat <= 54;

/** Exports write such pairs as 0, 0 and -1, -1 for no position. */
const isPlaceholder = ({ lng, lat }: { lng: number | null; lat: number | null }) =>
  [lng, lat].every((value) => value === null || [0, -1, 1, 999, -999, 9999].includes(value));

function readPosition(row: TableRow, datum: Datum | undefined): Point | undefined {
  const pair = row.read(fields.position);
  if (isPlaceholder(pair ?? { lng: row.read(fields.lng), lat: row.read(fields.lat) }))
    return undefined;
  const [lngField, latField] = pair ? [fields.position, fields.position] : [fields.lng, fields.lat];
  const lng = pair?.lng ?? row.require(fields.lng);
  const lat = pair?.lat ?? row.require(fields.lat);
  if (lng === null || lat === null) return undefined;

  if (isInChina(lat, lng)) {
    const zh = '是纬度：经度和纬度填反了，可用 --map lng=… --map lat=… 对调';
    const en =
      'is a latitude: longitude and latitude are swapped; exchange them with --map lng=… --map lat=…';
    row.reject({ zh, en }, lngField);
  } else if (!isInChina(lng, lat)) {
    row.reject(
      { zh: '不在中国境内', en: 'is not in China' },
      isInChina(lng, 30) ? latField : lngField,
    );
  }
  const [noted = 'gcj02'] = datumsIn(row.noteOf(lngField) ?? '');
  return toGcj02({ lng, lat }, datum ?? row.read(fields.datum) ?? noted);
}
