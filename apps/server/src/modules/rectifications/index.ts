import { defineModule } from '../define-module.ts';

export const rectificationsModule = defineModule({ routes: [] });
