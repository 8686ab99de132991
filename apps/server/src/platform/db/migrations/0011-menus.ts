export const menus = /* sql */ ``;
