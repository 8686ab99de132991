const callsPerTurn = 4;

/**
 * A batch is several statements, and each waits for the event loop to hear the answer to the last. If a burst of
 * calls were read in one go, the database would stand idle meanwhile. So only a few go on in each turn of the loop,
 * in the order of their arrival.
 */
export function createTurns(): () => Promise<void> {
  const waiting: (() => void)[] = [];
  function turn(): void {
    for (const goOn of waiting.splice(0, callsPerTurn)) goOn();
    if (waiting.length > 0) setImmediate(turn);
  }
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 1) setImmediate(turn);
    });
}
