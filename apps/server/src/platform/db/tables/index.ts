import type { Selectable } from 'kysely';
import type { AssetTables } from './assets.ts';
import type { IdentityTables } from './identity.ts';
import type { OperatorTables } from './operators.ts';
import type { OrderTables } from './orders.ts';
import type { PlatformTables } from './platform.ts';
import type { UsageTables } from './usage.ts';

export interface Tables
  extends PlatformTables, OperatorTables, IdentityTables, AssetTables, OrderTables, UsageTables {}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
