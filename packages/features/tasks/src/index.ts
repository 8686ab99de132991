import { lazy } from 'react';

export const TaskList = lazy(async () => ({ default: (await import('./task-list.tsx')).TaskList }));
