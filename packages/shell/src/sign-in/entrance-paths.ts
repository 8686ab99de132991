export const entrancePaths = { register: '/register', callback: '/callback' } as const;
