/** Records of a file have no ids yet, and may look alike. */
export const numbered = <Row>(rows: Row[]) =>
  rows.map((row, index) => ({ ...row, key: String(index) }));
export const rowKey = ({ key }: { key: string }) => key;
