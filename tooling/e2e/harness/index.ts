export { expect } from '@playwright/test';
export { signIn, submitSignIn } from './actions.ts';
export { columnTexts, openScreen, total } from './screens.ts';
export { test } from './test.ts';
