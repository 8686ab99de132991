export interface StateTables {}
