export { expect } from '@playwright/test';
export { button, signIn, signInByApi, submit, submitSignIn } from './actions.ts';
export { apiAs } from './api.ts';
export { columnTexts, openScreen, total } from './screens.ts';
export { test } from './test.ts';
