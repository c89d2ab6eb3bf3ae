import { withClock } from "../../rules/state/time";

/** An actor's marks with a clock on each timed one, which format 1 didn't have. Undefined if none lacks it. */
export function withClocks(marks: readonly object[]): object[] | undefined {
  const converted = marks.map((mark) => withClock(mark, game.time.worldTime));
  return converted.some((mark, index) => mark !== marks[index]) ? converted : undefined;
}
