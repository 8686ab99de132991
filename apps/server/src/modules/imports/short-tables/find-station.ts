import type { Scope } from '@evcs/domain/scope';
import { inScope } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import { fold } from '../cells/cell.ts';
import { identifier, textOf } from '../cells/text.ts';
import { operatorFields, stationIdHeaders, stationNameHeaders } from '../columns/common-fields.ts';
import { field } from '../columns/field.ts';
import type { TableRow } from '../rows/table-row.ts';

/** The columns by which a row names a station. The operator is needed only where two share an id or a name. */
export const stationColumns = {
  ...operatorFields,
  station: field('充电站编码', 'Station id', identifier, stationIdHeaders),
  stationName: field('充电站名称', 'Station name', textOf(200), stationNameHeaders),
};

/** Gives a function that finds the one station in scope which a row names, or rejects the row. */
export async function stationFinder(db: Db, scope: Scope) {
  const stations = await db
    .selectFrom('stations')
    .innerJoin('operators', 'operators.id', 'operatorId')
    .select([
      'stations.id',
      'code',
      'stations.name',
      'operatorId',
      'operators.name as operatorName',
    ])
    .where(inScope('stations', scope))
    .execute();
  const byCode = Map.groupBy(stations, ({ code }) => code.toLowerCase());
  const byName = Map.groupBy(stations, ({ name }) => fold(name));

  return (row: TableRow) => {
    const { station, stationName, operator, operatorName } = stationColumns;
    const [code, name] = [row.read(station), row.read(stationName)];
    const whose = row.read(operator) ?? row.read(operatorName);
    const named = code === null && row.has(stationName) ? stationName : station;
    const found = code === null ? byName.get(fold(name ?? '')) : byCode.get(code.toLowerCase());
    const own = (found ?? []).filter(
      (each) =>
        whose === null || [each.operatorId, each.operatorName].map(fold).includes(fold(whose)),
    );
    const exact = own.filter((each) => name !== null && fold(each.name) === fold(name));
    const [only, second] = exact.length > 0 ? exact : own;
    const isAnothersName = name !== null && exact.length === 0 && byName.has(fold(name));

    if (code === null && name === null) {
      row.reject({ zh: '没有写明充电站', en: 'names no station' }, named);
    } else if (!only && found) {
      row.reject({ zh: `不是“${whose}”的充电站`, en: `is no station of "${whose}"` }, named);
    } else if (!only) {
      row.reject(
        { zh: '不是您范围内已登记的充电站', en: 'is no known station in your scope' },
        named,
      );
    } else if (second) {
      row.reject(
        {
          zh: '对应多座充电站，请加上运营商和充电站编码',
          en: 'fits several stations; add the operator and the station id',
        },
        named,
      );
    } else if (isAnothersName) {
      row.reject(
        {
          zh: `是“${only.name}”的编码，与本行的名称不符`,
          en: `is the id of "${only.name}", not of the station that this row names`,
        },
        named,
      );
    } else return only;
    return undefined;
  };
}
