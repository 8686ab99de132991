import type { Rolldown } from 'vite';

/** With all that they import, these are the signed-in shell and the parts of a list. */
const signedIn = [
  /shell\/src\/(routing\/router\.tsx|session\/load-session\.ts)$/,
  /ui\/src\/(list\/list-page|filters\/filters|figures\/key-figure|forms\/confirm-dialog)\.tsx$/,
  /ui\/src\/(figures\/standard-figures|forms\/use-command)\.ts$/,
];

/** Left alone, the bundler cuts the shared code into a hundred files, each compressed by itself. */
export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  // The page's own files. What they import goes to the next group, as the shell needs it too.
  {
    name: 'sign-in',
    test: /shell\/src\/sign-in\/(?!entrance-paths|other-ways\/(callback-page|social-sign-in))/,
    includeDependenciesRecursively: false,
  },
  { name: 'start', test: /\/index\.html$|shell\/src\/sign-in\/sign-in-page\.tsx$/ },
  { name: 'signed-in', test: (id) => signedIn.some((pattern) => pattern.test(id)) },
];
