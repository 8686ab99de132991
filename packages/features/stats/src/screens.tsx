import { StatsPage } from './stats-page.tsx';

export const CityMonthStats = () => <StatsPage by="city" period="month" />;
