import { create } from 'zustand';

export const useThemeDrawerOpened = create(() => false);

/** Any component may call this to open the theme drawer. */
export const openThemeDrawer = () => useThemeDrawerOpened.setState(true);

export const closeThemeDrawer = () => useThemeDrawerOpened.setState(false);
