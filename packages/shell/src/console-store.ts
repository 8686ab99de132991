import { createQueryClient } from '@evcs/api-client';
import type { Audience } from '@evcs/domain/audiences';
import type { Route } from '@evcs/domain/routes';
import type { ComponentType } from 'react';
import { create } from 'zustand';
import { type Config, defaultConfig } from './config/parse-config.ts';

/** A console's pages by key. A key is a route's `component`, and the target of a link. */
export type Views = Readonly<Record<string, ComponentType>>;

export interface ConsoleDefinition {
  audience: Audience;
  routes: readonly Route[];
  views: Views;
}

/** Which console this is, and its configuration. Set once, at the start. */
export const useConsole = create<ConsoleDefinition & { config: Config }>(() => ({
  audience: 'operations',
  routes: [],
  views: {},
  config: defaultConfig,
}));

export const queryClient = createQueryClient();
