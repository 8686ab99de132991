export const vehicles = /* sql */ ``;
