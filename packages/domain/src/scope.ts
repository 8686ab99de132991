/** Which records an account may see. Region codes are cities or counties. */
export type Scope =
  | { kind: 'everything' }
  | { kind: 'regions'; regionCodes: string[] }
  | { kind: 'operator'; operatorId: string };

export const everything: Scope = { kind: 'everything' };
