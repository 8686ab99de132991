import { consoleConfig } from '@evcs/config/vite';

export default consoleConfig({ audience: 'government' });
