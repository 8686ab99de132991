export const ledger = /* sql */ ``;
