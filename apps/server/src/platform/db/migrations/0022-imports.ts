export const imports = /* sql */ ``;
