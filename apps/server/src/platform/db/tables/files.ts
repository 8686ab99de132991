import type { Generated } from 'kysely';

export interface FileTables {
  files: {
    id: Generated<string>;
    ownerId: number;
    mediaType: string;
    bytes: Uint8Array;
    createdAt: Date;
  };
}
