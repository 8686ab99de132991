import { paces, targetMetrics } from '@evcs/domain/targets';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOf, exportOptions } from './base/export.ts';
import {
  byId,
  day,
  namedRecord,
  nothing,
  operatorRef,
  place,
  recordId,
  regionCode,
  version,
  whereFilters,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { tableImport } from './table-imports.ts';

const access = 'target:read';
const year = z.coerce.number<number | string>().pipe(z.int().min(2001).max(2099));
const metric = z.enum(targetMetrics);
const figure = z.number().nullable();

export const maxTarget = 1e12;

const progress = z.object({
  regionCode: z.string(),
  regionName: z.string(),
  level: z.enum(['province', 'city', 'county']),
  parentCode: z.string().nullable().describe("Null for the widest regions in the caller's scope"),
  metric,
  target: figure.describe('Null where it has no target'),
  baseline: figure.describe('On the last day of the year before. For energy, 0'),
  actual: figure.describe('Null where it is not known'),
  completion: figure.describe('(actual − baseline) ÷ (target − baseline), as 0.25'),
  pace: z.enum(paces).nullable(),
  gap: figure,
  monthlyPace: figure.describe('What closes the gap by the end of the year'),
  partsTarget: figure.describe(
    "The sum of its cities' or counties' targets, if any of them has one",
  ),
});
export type Progress = z.output<typeof progress>;

const targets = z.object({
  year: z.int(),
  version,
  asOf: day,
  elapsed: z.number().describe('The share of the year that has passed'),
  items: z
    .array(progress)
    .describe('Each metric of each region in scope, the furthest behind first'),
});
export type Targets = z.output<typeof targets>;

const asked = z.object({
  year,
  regionCode: regionCode.optional().describe('Only this region, and those one level below it'),
});

export const getTargets = endpoint({
  method: 'GET',
  path: '/targets/{year}',
  summary: "A year's targets, and the progress against them",
  access,
  input: asked,
  output: targets,
});

export const exportTargets = endpoint({
  ...exportOf(getTargets),
  access,
  input: asked.extend(exportOptions.shape),
});

export const saveTargets = endpoint({
  method: 'PUT',
  path: '/targets/{year}',
  summary: 'Set these targets, and leave the others as they are. A target of null is removed',
  action: { zh: '设定目标任务', en: 'Set targets' },
  access: 'target:edit',
  input: z.object({
    year,
    version: version.optional(),
    items: z
      .array(
        z.object({
          regionCode: z.string().max(20),
          metric,
          target: z.union([z.number(), z.string().max(40)]).nullable(),
        }),
      )
      .max(5000),
  }),
  output: nothing,
});

const township = z.object({
  id: z.string().describe('Its nine-digit code'),
  name: z.string(),
  ...place,
  stations: z.int().describe('Public, and in service'),
});
export type Township = z.output<typeof township>;

const { cityCode, countyCode } = whereFilters;

export const listTownships = endpoint({
  method: 'GET',
  path: '/townships',
  summary: 'List the register of townships, those without a public station first',
  access,
  input: listInput(['stations', 'id'], {
    cityCode,
    countyCode,
    served: z.enum(['yes', 'no']).optional(),
  }),
  output: pageOf(township).extend({
    totals: z.object({
      townships: z.int(),
      served: z.int(),
      stationsWithout: z.int().describe('Public stations in no township of the register'),
    }),
  }),
});

export const removeTownship = endpoint({
  method: 'DELETE',
  path: '/townships/{id}',
  summary: 'Remove a township from the register',
  action: { zh: '删除乡镇', en: 'Remove a township' },
  access: 'township:edit',
  input: byId,
  output: nothing,
});

const stationTownship = z.object({
  id: recordId,
  name: z.string(),
  address: z.string().nullable(),
  ...operatorRef,
  ...place,
  statedCode: z.string().nullable().describe('From its feed or its file'),
  township: namedRecord.nullable(),
  isTyped: z.boolean(),
});
export type StationTownship = z.output<typeof stationTownship>;

export const listStationTownships = endpoint({
  method: 'GET',
  path: '/station-townships',
  summary: 'List the public stations in service with their townships, those without one first',
  access,
  input: listInput(['township'], {
    ...whereFilters,
    township: z.string().max(12).optional(),
    placed: z.enum(['yes', 'no']).optional(),
  }),
  output: pageOf(stationTownship),
});

export const setTownship = endpoint({
  method: 'POST',
  path: '/stations/{id}/township',
  summary:
    "Set a station's township, which no feed or file then overwrites. Null returns to what its operator states",
  action: { zh: '指定充电站所在乡镇', en: "Set a station's township" },
  access: 'township:edit',
  input: byId.extend({ township: z.string().max(12).nullable() }),
  output: nothing,
});

const vehicleCount = z.object({
  id: recordId,
  regionCode: z.string(),
  regionName: z.string(),
  day,
  vehicles: z.int(),
  privatePiles: z.int().nullable(),
  publicPiles: z.int().describe('In service on that day'),
  vehiclesPerPile: figure.describe(
    'Vehicles ÷ (public + private piles). Null without the private ones',
  ),
  vehiclesPerPublicPile: figure,
  kwPerVehicle: figure.describe('Public kW ÷ vehicles'),
});
export type VehicleCount = z.output<typeof vehicleCount>;

export const listVehicleCounts = endpoint({
  method: 'GET',
  path: '/vehicle-counts',
  summary:
    'List the imported numbers of vehicles and private piles, the newest first, with their ratios',
  access,
  input: listInput(['day', 'regionCode', 'vehicles'], { cityCode }),
  output: pageOf(vehicleCount),
});

export const removeVehicleCount = endpoint({
  method: 'DELETE',
  path: '/vehicle-counts/{id}',
  summary: "Remove a region's numbers of a day",
  action: { zh: '删除车辆和私人桩数量', en: 'Remove a count of vehicles' },
  access: 'target:edit',
  input: byId,
  output: nothing,
});

export const targetLabels = {
  targets: { zh: '目标任务', en: 'Targets' },
  year: { zh: '年度', en: 'Year' },
  region: { zh: '地区', en: 'Region' },
  regionCode: { zh: '地区编码', en: 'Region code' },
  metric: { zh: '指标', en: 'Metric' },
  target: { zh: '目标', en: 'Target' },
  noTarget: { zh: '未设目标', en: 'No target' },
  baseline: { zh: '上年末', en: 'Baseline' },
  actual: { zh: '当前', en: 'Actual' },
  completion: { zh: '完成率', en: 'Completion' },
  pace: { zh: '进度', en: 'Progress' },
  gap: { zh: '差距', en: 'Gap' },
  monthlyPace: { zh: '每月需完成', en: 'Needed a month' },
  partsTarget: { zh: '下级目标合计', en: "Its parts' targets" },
  townships: { zh: '乡镇名录', en: 'Townships' },
  township: { zh: '乡镇街道', en: 'Township' },
  statedCode: { zh: '运营商填报的代码', en: 'Code as stated' },
  publicStations: { zh: '公共充电站', en: 'Public stations' },
  vehicleCounts: { zh: '车辆与私人桩', en: 'Vehicles and private piles' },
  countedOn: { zh: '统计日期', en: 'Counted on' },
  vehicles: { zh: '新能源汽车保有量', en: 'Electric vehicles' },
  privatePiles: { zh: '私人充电桩', en: 'Private piles' },
  vehiclesPerPile: { zh: '车桩比', en: 'Vehicles a pile' },
  vehiclesPerPublicPile: { zh: '公共车桩比', en: 'Vehicles a public pile' },
  kwPerVehicle: { zh: '每车公共功率', en: 'Public power a vehicle' },
} satisfies Labels;

export const targetsImport = tableImport(
  '/target-files',
  {
    name: targetLabels.targets,
    action: { zh: '导入目标任务', en: 'Import targets' },
    access: 'target:edit',
  },
  { year },
);
export const townshipsImport = tableImport(
  '/townships',
  {
    name: targetLabels.townships,
    action: { zh: '导入乡镇名录', en: 'Import townships' },
    access: 'township:edit',
  },
  {},
);
export const vehicleCountsImport = tableImport(
  '/vehicle-counts',
  {
    name: targetLabels.vehicleCounts,
    action: { zh: '导入车辆和私人桩数量', en: 'Import vehicles and private piles' },
    access: 'target:edit',
  },
  {},
);
