import type { Selectable } from 'kysely';
import type { AssetTables } from './assets.ts';
import type { IdentityTables } from './identity.ts';
import type { OperatorTables } from './operators.ts';
import type { OrderTables } from './orders.ts';
import type { PlatformTables } from './platform.ts';
import type { UsageTables } from './usage.ts';
import type { AuditTables } from './audit.ts';
import type { SignInTables } from './sign-in.ts';
import type { NoticeTables } from './notices.ts';
import type { FileTables } from './files.ts';
import type { MenuTables } from './menus.ts';
import type { FeedTables } from './feed.ts';
import type { PullTables } from './pulls.ts';
import type { StateTables } from './states.ts';
import type { MemberTables } from './members.ts';
import type { LedgerTables } from './ledger.ts';
import type { SubsidyTables } from './subsidies.ts';
import type { ReportTables } from './reports.ts';
import type { VehicleTables } from './vehicles.ts';
import type { AlarmTables } from './alarms.ts';
import type { TaskTables } from './tasks.ts';
import type { SumTables } from './sums.ts';
import type { ImportTables } from './imports.ts';

export interface Tables
  extends
    PlatformTables,
    OperatorTables,
    IdentityTables,
    AssetTables,
    OrderTables,
    UsageTables,
    AuditTables,
    SignInTables,
    NoticeTables,
    FileTables,
    MenuTables,
    FeedTables,
    PullTables,
    StateTables,
    MemberTables,
    LedgerTables,
    SubsidyTables,
    ReportTables,
    VehicleTables,
    AlarmTables,
    TaskTables,
    SumTables,
    ImportTables {}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
