import { StatsPage } from './stats-page.tsx';

export const CityMonthStats = () => <StatsPage by="city" period="month" />;

export const CityYearStats = CityMonthStats;

export const CityWeekStats = CityMonthStats;

export const CityDayStats = CityMonthStats;

export const CityHourStats = CityMonthStats;

export const OperatorYearStats = CityMonthStats;

export const OperatorMonthStats = CityMonthStats;

export const OperatorWeekStats = CityMonthStats;

export const OperatorDayStats = CityMonthStats;
