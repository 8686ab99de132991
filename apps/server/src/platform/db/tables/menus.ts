import type { Audience } from '@evcs/domain/audiences';
import type { Generated } from 'kysely';

export interface MenuTables {
  menus: {
    audience: Audience;
    /** A route's full path, a link's URL, or a button's permission. */
    path: string;
    /** The directory that a link was added to. */
    parentPath: string | null;
    title: string | null;
    titleEn: string | null;
    position: number | null;
    hidden: boolean | null;
    disabled: Generated<boolean>;
    version: Generated<number>;
  };
}
