export { sampleAnswers, sampleStation, sampleUsage } from './samples.ts';
export { answer, serve } from './serve.ts';
export { StoryFrame } from './story-frame.tsx';
