export interface MenuTables {}
