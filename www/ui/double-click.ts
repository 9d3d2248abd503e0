// Many buttons put something else in their place. The second half of a double click must not land on it.

const DOUBLE_CLICK_MS = 500;
const NEAR_PX = 8;

export function guardDoubleClicks(): void {
  let first: { control: Element; event: MouseEvent } | undefined;

  function isStray(event: MouseEvent): boolean {
    if (!first || first.control.contains(event.target as Node)) return false;
    // The board acts on pointer events, which do not count clicks.
    if (event.type !== "pointerdown") return event.detail > 1;
    const { timeStamp, x, y } = first.event;
    const isNear = Math.hypot(event.x - x, event.y - y) < NEAR_PX;
    const isOnBoard = (event.target as Element).closest(".live") !== null;
    return isOnBoard && isNear && event.timeStamp - timeStamp < DOUBLE_CLICK_MS;
  }

  function guard(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = (event.target as Element).closest("button:not(.tile)");
      first = control && event.detail > 0 ? { control, event } : undefined;
    }
  }

  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, guard, true);
  }
}
