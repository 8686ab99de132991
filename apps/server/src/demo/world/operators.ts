import type { DialectName } from '@evcs/cec102';
import { operatorType } from '@evcs/domain/enums';

export interface DemoOperator {
  id: string;
  name: string;
  type: number;
  /** How likely it is to own a new site, relative to the other operators there. */
  weight: number;
  /** Where it builds. Without a list, the whole province. */
  cityCodes?: string[];
  /** Its usual service fee, in 1/10,000 yuan per kWh. */
  servicePrice: number;
  /** The share of the time that its piles are offline or faulty. */
  downShare: number;
  /** It has no feed, and its orders come a day at a time. */
  sendsFiles?: boolean;
  /** It departs from the standard. */
  isCareless?: boolean;
  dialect?: DialectName;
}

const { stateOwned, carMaker, aggregator, private: privatelyOwned } = operatorType.code;

/** The one that the demo's operator account belongs to. */
export const leadingOperator: DemoOperator = {
  id: 'DEMO00001',
  name: '示例甲电动汽车服务',
  type: stateOwned,
  weight: 8,
  servicePrice: 4000,
  downShare: 0.006,
};

/** Fictional: each is called "Example A", "Example B" and so on. */
export const operators: DemoOperator[] = [
  leadingOperator,
  {
    id: 'DEMO00002',
    name: '示例乙快充',
    type: privatelyOwned,
    weight: 6,
    servicePrice: 4500,
    downShare: 0.012,
  },
  {
    id: 'DEMO00003',
    name: '示例丙充电联盟',
    type: aggregator,
    weight: 3,
    servicePrice: 3500,
    downShare: 0.025,
    isCareless: true,
  },
  {
    id: 'DEMO00004',
    name: '示例丁汽车超充',
    type: carMaker,
    weight: 4,
    cityCodes: ['330100', '330200', '330300', '330700'],
    servicePrice: 6000,
    downShare: 0.004,
  },
  {
    id: 'DEMO00005',
    name: '示例戊城市能源',
    type: stateOwned,
    weight: 6,
    cityCodes: ['330100', '330600'],
    servicePrice: 3800,
    downShare: 0.008,
    dialect: 'zhejiang',
  },
  {
    id: 'DEMO00006',
    name: '示例己海港新能源',
    type: privatelyOwned,
    weight: 6,
    cityCodes: ['330200', '330900', '331000'],
    servicePrice: 5000,
    downShare: 0.015,
  },
  {
    id: 'DEMO00007',
    name: '示例庚山水绿能',
    type: privatelyOwned,
    weight: 5,
    cityCodes: ['330300', '330800', '331100'],
    servicePrice: 5500,
    downShare: 0.02,
    sendsFiles: true,
  },
  {
    id: 'DEMO00008',
    name: '示例辛水乡充电',
    type: privatelyOwned,
    weight: 7,
    cityCodes: ['330400', '330500'],
    servicePrice: 3000,
    downShare: 0.014,
    dialect: 'shenzhen',
  },
];

export const feedOperators = operators.filter(({ sendsFiles }) => !sendsFiles);
export const fileOperators = operators.filter(({ sendsFiles }) => sendsFiles);
