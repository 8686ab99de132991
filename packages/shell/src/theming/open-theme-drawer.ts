import { create } from 'zustand';

export const useThemeDrawerOpened = create(() => false);

/** The global theme event: anything may raise it, and the shell answers with the drawer. */
export const openThemeDrawer = () => useThemeDrawerOpened.setState(true);

export const closeThemeDrawer = () => useThemeDrawerOpened.setState(false);
