import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleStation } from '../testing/samples.ts';
import { FieldGrid } from './field-grid.tsx';

export default { title: 'ui/Field grid' } satisfies Meta;

export const Station: StoryObj = {
  render: () => (
    <FieldGrid
      record={sampleStation(7)}
      fields={(column) => [
        column.id('stationId', '充电站编码'),
        column.number('ratedKw', '额定总功率', { unit: 'kW' }),
        column.text('address', '地址'),
        column.time('updatedAt', '更新时间'),
      ]}
    />
  ),
};
