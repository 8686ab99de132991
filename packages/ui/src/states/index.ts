export { EmptyState, FailedState, ForbiddenState, LoadingState } from './states.tsx';
