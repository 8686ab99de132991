export const subsidies = /* sql */ ``;
