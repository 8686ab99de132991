import { startConsole } from '@evcs/shell';
import { routes } from './routes.ts';
import { views } from './views.ts';

void startConsole({ audience: 'government', routes, views });
