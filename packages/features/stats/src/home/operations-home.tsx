export { StatsOverview as OperationsHome } from '../stats-overview.tsx';
