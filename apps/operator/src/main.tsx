import { startConsole } from '@evcs/shell';
import { pages, routes } from './routes.ts';

void startConsole({ audience: 'operator', routes, pages });
