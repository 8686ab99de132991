import { createQueryClient } from '@evcs/api-client';
import type { Audience } from '@evcs/domain/audiences';
import type { Route } from '@evcs/domain/routes';
import type { ComponentType } from 'react';
import { create } from 'zustand';
import { type Config, defaultConfig } from './config/parse-config.ts';

interface ConsoleState {
  audience: Audience;
  routes: readonly Route[];
  /** The page components by screen key. */
  views: Readonly<Record<string, ComponentType>>;
  config: Config;
}

/** Holds this console's audience, routes, pages and configuration. It is set once, at start-up. */
export const useConsole = create<ConsoleState>(() => ({
  audience: 'operations',
  routes: [],
  views: {},
  config: defaultConfig,
}));

export const queryClient = createQueryClient();
