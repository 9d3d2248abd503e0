export class Stopwatch {
  /** Whether it counts while the page can be seen. */
  isRunning = false;
  #isHidden = false;
  #banked = 0;
  #since: number | undefined;

  get elapsedMs(): number {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  run(isRunning: boolean, isHidden = this.#isHidden): void {
    this.#banked = this.elapsedMs;
    this.isRunning = isRunning;
    this.#isHidden = isHidden;
    this.#since = isRunning && !isHidden ? performance.now() : undefined;
  }

  /** Stops at the given reading. */
  set(elapsedMs: number): void {
    this.run(false);
    this.#banked = elapsedMs;
  }
}
