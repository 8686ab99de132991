/** Does some work, and says on standard error how long it took. */
export async function step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await work();
  console.error(`${name}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
  return result;
}
