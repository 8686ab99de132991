export const states = /* sql */ ``;
