export const tasks = /* sql */ ``;
