// Many buttons put something else in their place, or change what they do. The second half of a
// double click must not land on that.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 300;
const NEAR_PX = 8;

const nameOf = (control: Element): string => `${control.ariaLabel} ${control.textContent}`;

export function guardDoubleClicks(): void {
  let first: { control: Element; name: string; event: MouseEvent } | undefined;

  function isSecond(event: MouseEvent, { timeStamp, x, y }: MouseEvent): boolean {
    const isWithin = (ms: number) =>
      event.timeStamp - timeStamp < ms && Math.hypot(event.x - x, event.y - y) < NEAR_PX;
    // The board acts on pointer events, which do not count clicks. Nor does Safari count taps.
    if (event.type === "pointerdown") {
      return (event.target as Element).closest(".live") !== null && isWithin(DOUBLE_CLICK_MS);
    }
    const isTap = event instanceof PointerEvent && event.pointerType === "touch";
    return event.detail > 1 || (isTap && isWithin(DOUBLE_TAP_MS));
  }

  function isStray(event: MouseEvent): boolean {
    if (!first || !isSecond(event, first.event)) return false;
    return !first.control.contains(event.target as Node) || nameOf(first.control) !== first.name;
  }

  function guard(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = (event.target as Element).closest("button:not(.tile)");
      first = control && event.detail > 0 ? { control, name: nameOf(control), event } : undefined;
    }
  }

  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, guard, true);
  }
}
