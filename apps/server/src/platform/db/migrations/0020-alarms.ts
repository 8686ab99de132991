export const alarms = /* sql */ ``;
