export interface MemberTables {}
