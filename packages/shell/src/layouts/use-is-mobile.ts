import { useMediaQuery } from '@mantine/hooks';
import { mobileBreakpointPx } from '../constants.ts';

export const useIsMobile = () =>
  !useMediaQuery(`(min-width: ${mobileBreakpointPx}px)`, true, { getInitialValueInEffect: false });
