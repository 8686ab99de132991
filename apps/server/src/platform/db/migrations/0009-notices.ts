export const notices = /* sql */ ``;
