import { StatsPage } from './stats-page.tsx';

export const CityYearStats = () => <StatsPage by="city" period="year" />;
export const CityQuarterStats = () => <StatsPage by="city" period="quarter" />;
export const CityMonthStats = () => <StatsPage by="city" period="month" />;
export const CityWeekStats = () => <StatsPage by="city" period="week" />;
export const CityDayStats = () => <StatsPage by="city" period="day" />;
export const CityHourStats = () => <StatsPage by="city" period="hour" />;
export const OperatorYearStats = () => <StatsPage by="operator" period="year" />;
export const OperatorQuarterStats = () => <StatsPage by="operator" period="quarter" />;
export const OperatorMonthStats = () => <StatsPage by="operator" period="month" />;
export const OperatorWeekStats = () => <StatsPage by="operator" period="week" />;
export const OperatorDayStats = () => <StatsPage by="operator" period="day" />;
