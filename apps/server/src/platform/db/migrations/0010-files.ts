export const files = /* sql */ ``;
