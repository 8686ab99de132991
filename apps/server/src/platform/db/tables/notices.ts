export interface NoticeTables {}
