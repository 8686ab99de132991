export { StatsOverview as OperatorHome } from '../stats-overview.tsx';
