export const reports = /* sql */ ``;
