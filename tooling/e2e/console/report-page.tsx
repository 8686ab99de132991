/** In a file of its own, which a test can withhold. */
export const ReportPage = () => <h1>Report</h1>;
