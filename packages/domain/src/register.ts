import type { Tone } from './enums/enumeration.ts';
import type { Text } from './text.ts';

/** Above this, a pile's or connector's power is not believed. It is usually watts sent as kW. */
export const maxRatedKw = 2500;

/** Whether an asset is in service today and, if not, why. Inside an asset that is not, it has that one's state. */
export const serviceStates = [
  'inService',
  'notYet',
  'building',
  'closed',
  'scrapped',
  'retired',
  'removed',
] as const;
export type ServiceState = (typeof serviceStates)[number];

export const serviceStateLabels: Record<ServiceState, { label: Text; tone: Tone }> = {
  inService: { label: { zh: '在运', en: 'In service' }, tone: 'success' },
  notYet: { label: { zh: '未到投运日期', en: 'Not yet in service' }, tone: 'info' },
  building: { label: { zh: '建设中', en: 'Under construction' }, tone: 'info' },
  closed: { label: { zh: '关闭下线', en: 'Closed' }, tone: 'neutral' },
  scrapped: { label: { zh: '已报废', en: 'Scrapped' }, tone: 'neutral' },
  retired: { label: { zh: '已退出', en: 'Retired' }, tone: 'neutral' },
  removed: { label: { zh: '已删除', en: 'Removed' }, tone: 'neutral' },
};

export const assetKinds = ['stations', 'piles', 'connectors'] as const;
export type AssetKind = (typeof assetKinds)[number];

export const assetKindLabels: Record<AssetKind, Text> = {
  stations: { zh: '充电站', en: 'Station' },
  piles: { zh: '充电桩', en: 'Pile' },
  connectors: { zh: '充电枪', en: 'Connector' },
};

export const changeEvents = ['opened', 'closed', 'moved', 'uprated', 'derated', 'other'] as const;
export type ChangeEvent = (typeof changeEvents)[number];

export const changeEventLabels: Record<ChangeEvent, { label: Text; tone: Tone }> = {
  opened: { label: { zh: '投运', en: 'Opened' }, tone: 'success' },
  closed: { label: { zh: '停运', en: 'Closed' }, tone: 'warning' },
  moved: { label: { zh: '迁移', en: 'Moved' }, tone: 'info' },
  uprated: { label: { zh: '增容', en: 'Uprated' }, tone: 'info' },
  derated: { label: { zh: '减容', en: 'Derated' }, tone: 'warning' },
  other: { label: { zh: '其他变更', en: 'Other change' }, tone: 'neutral' },
};

export const changeFields = [
  'added',
  'place',
  'type',
  'siteKind',
  'owner',
  'declaredPiles',
  'station',
  'power',
  'status',
  'presence',
  'inServiceOn',
] as const;
export type ChangeField = (typeof changeFields)[number];

export const changeFieldLabels: Record<ChangeField, Text> = {
  added: { zh: '新登记', en: 'Registered' },
  place: { zh: '所在地区', en: 'Place' },
  type: { zh: '类型', en: 'Type' },
  siteKind: { zh: '建设场所', en: 'Site kind' },
  owner: { zh: '设备所属方', en: 'Owner' },
  declaredPiles: { zh: '申报桩数', en: 'Declared piles' },
  station: { zh: '所属充电站', en: 'Station' },
  power: { zh: '额定功率', en: 'Rated power' },
  status: { zh: '上报状态', en: 'Reported status' },
  presence: { zh: '登记状态', en: 'Listing' },
  inServiceOn: { zh: '投运日期', en: 'In-service date' },
};

export const changeSources = ['push', 'pull', 'file', 'manual', 'upgrade'] as const;
export type ChangeSource = (typeof changeSources)[number];

export const changeSourceLabels: Record<ChangeSource, Text> = {
  push: { zh: '运营商推送', en: "Operator's push" },
  pull: { zh: '平台同步', en: 'Pull' },
  file: { zh: '文件导入', en: 'File import' },
  manual: { zh: '手工维护', en: 'By hand' },
  upgrade: { zh: '原有数据', en: 'Earlier data' },
};

export const changeStates = ['applied', 'filled', 'corrected', 'waiting', 'dismissed'] as const;
export type ChangeState = (typeof changeStates)[number];

export const changeStateLabels: Record<ChangeState, { label: Text; tone: Tone }> = {
  applied: { label: { zh: '已生效', en: 'In force' }, tone: 'neutral' },
  filled: { label: { zh: '已补全', en: 'Filled in' }, tone: 'neutral' },
  corrected: { label: { zh: '已更正', en: 'Corrected' }, tone: 'info' },
  waiting: { label: { zh: '待确认', en: 'Awaits staff' }, tone: 'warning' },
  dismissed: { label: { zh: '未采纳', en: 'Dismissed' }, tone: 'neutral' },
};
