export const pulls = /* sql */ ``;
