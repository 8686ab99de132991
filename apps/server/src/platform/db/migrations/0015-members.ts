export const members = /* sql */ ``;
