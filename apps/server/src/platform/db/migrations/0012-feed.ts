export const feed = /* sql */ ``;
