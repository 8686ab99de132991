export interface SubsidyTables {}
