export interface PullTables {}
