import { defineModule } from '../define-module.ts';

export const dataAuditModule = defineModule({ routes: [] });
