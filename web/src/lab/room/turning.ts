// Turning a room by hand or by keys. Both set its two sliders, which hold the angle.
import type { Controls } from "../controls.ts";
import type { Pair } from "../description.ts";

/** In degrees: for a drag across the whole picture, and for one press of a key. */
const SWEEP = 200;
const NUDGE = 5;
/** A key moves the room as a drag that way would. */
const KEYS: Record<string, Pair> = {
  ArrowLeft: [-NUDGE, 0],
  ArrowRight: [NUDGE, 0],
  ArrowUp: [0, -NUDGE],
  ArrowDown: [0, NUDGE],
};

interface Turnable {
  readonly controls: Controls;
  changed(): void;
}

/** The same direction, between −180 and 180. */
const wrapped = (degrees: number) => degrees - 360 * Math.round(degrees / 360);

export function followTurning(pad: HTMLElement, lab: Turnable): void {
  const { controls } = lab;
  let grip: { down: PointerEvent; values: Controls["values"] } | undefined;

  function move({ turn = 0, tilt = 0 }: Controls["values"], [right, down]: Pair): void {
    controls.set({ turn: wrapped(turn - right), tilt: tilt + down });
    lab.changed();
  }

  pad.addEventListener("keydown", (event) => {
    const by = KEYS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(controls.values, by);
  });
  pad.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    grip = { down, values: controls.values };
    pad.setPointerCapture(down.pointerId);
  });
  pad.addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
    if (grip?.down.pointerId !== pointerId) return;
    const degrees = (pixels: number) => (SWEEP * pixels) / pad.clientWidth;
    move(grip.values, [degrees(clientX - grip.down.clientX), degrees(clientY - grip.down.clientY)]);
  });
  // A finger that sets off up or down scrolls the page, so its first few pixels are undone.
  pad.addEventListener("pointercancel", () => grip && move(grip.values, [0, 0]));
  pad.addEventListener("lostpointercapture", () => {
    grip = undefined;
  });
}
