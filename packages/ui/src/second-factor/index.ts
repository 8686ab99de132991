export { CodeForm, Enrolment, RecoveryCodes } from './second-factor.tsx';
export { ShownOnce } from './shown-once.tsx';
export { usePasswordRules } from './use-password-rules.ts';
