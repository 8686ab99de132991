export { expect } from '@playwright/test';
export { signIn } from './actions.ts';
export { test } from './test.ts';
