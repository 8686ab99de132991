export const toKw = (watts: number): number => watts / 1000;
