import { isRecord, parseJson } from '@evcs/domain/json';
import type { MapTiles } from '@evcs/ui/map/tile-settings';
import { defaultKeepAliveMax, defaultRequestTimeoutMs } from '../constants.ts';
import {
  type Checks,
  isFlag,
  isOneOf,
  isText,
  isTextList,
  isWholeUpTo,
  readFields,
} from './read-fields.ts';

const routeModes = ['all', 'intelligence', 'visit'] as const;
const contentTypes = ['application/json', 'application/x-www-form-urlencoded'] as const;

/** A console's `config.json`. docs/consoles.md explains each switch. */
export interface Config {
  baseUrl: string;
  requestTimeoutMs: number;
  contentType: (typeof contentTypes)[number];
  loadingUrls: string[];
  extensions: boolean;
  routeMode: (typeof routeModes)[number];
  rolesControl: boolean;
  loginInterception: boolean;
  recordRoute: boolean;
  loginRsa: boolean;
  responseKey: string;
  keepAliveMax: number;
  transferRouteName: string;
  title: string;
  logo: string;
  copyright: string;
  uploadPath: string;
  fileBaseUrl: string;
  mapTiles: MapTiles;
}

export const defaultConfig: Config = {
  baseUrl: '/api',
  requestTimeoutMs: defaultRequestTimeoutMs,
  contentType: 'application/json',
  loadingUrls: ['doEdit'],
  extensions: true,
  routeMode: 'all',
  rolesControl: true,
  loginInterception: true,
  recordRoute: true,
  loginRsa: false,
  responseKey: '',
  keepAliveMax: defaultKeepAliveMax,
  transferRouteName: '',
  title: '',
  logo: '',
  copyright: '',
  uploadPath: '/upload',
  fileBaseUrl: '',
  mapTiles: {},
};

const isTileUrl = (value: unknown): value is string =>
  isText(value) && (value === '' || ['{z}', '{x}', '{y}'].every((part) => value.includes(part)));

const tileChecks: Checks<Required<MapTiles>> = {
  street: isTileUrl,
  satellite: isTileUrl,
  key: isText,
  datum: isOneOf(['gcj02', 'wgs84']),
  credit: isText,
};

const isMapTiles = (value: unknown): value is MapTiles =>
  isRecord(value) && readFields<MapTiles>(value, {}, tileChecks).refused.length === 0;

const checks: Checks<Config> = {
  baseUrl: isText,
  requestTimeoutMs: isWholeUpTo(3_600_000),
  contentType: isOneOf(contentTypes),
  loadingUrls: isTextList,
  extensions: isFlag,
  routeMode: isOneOf(routeModes),
  rolesControl: isFlag,
  loginInterception: isFlag,
  recordRoute: isFlag,
  loginRsa: isFlag,
  responseKey: isText,
  keepAliveMax: isWholeUpTo(100),
  transferRouteName: isText,
  title: isText,
  logo: isText,
  copyright: isText,
  uploadPath: isText,
  fileBaseUrl: isText,
  mapTiles: isMapTiles,
};

export type ConfigProblem =
  | { kind: 'unreachable' }
  | { kind: 'damaged' }
  | { kind: 'switches'; names: string[] };

export interface LoadedConfig {
  config: Config;
  problem?: ConfigProblem;
}

export function parseConfig(text: string): LoadedConfig {
  const given = parseJson(text);
  if (!isRecord(given)) return { config: defaultConfig, problem: { kind: 'damaged' } };
  const { fields: config, refused: names } = readFields(given, defaultConfig, checks);
  return names.length > 0 ? { config, problem: { kind: 'switches', names } } : { config };
}
