export { StatsOverview as GovernmentHome } from '../stats-overview.tsx';
