import type { Generated } from 'kysely';

export interface PlatformTables {
  migrations: { name: string; appliedAt: Generated<Date> };
  installation: {
    provinceCode: string;
    demo: boolean;
    demoProgress: Generated<number>;
    dataKey: string;
    dataKeySealed: Generated<boolean>;
    signInKey: string | null;
    createdAt: Generated<Date>;
  };
}
