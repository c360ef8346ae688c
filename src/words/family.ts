import type { Shape } from "./shape.js";

/** Some words of one shape: the slots from `start` up to `end` in an array. */
export interface Family {
  shape: Shape;
  slots: Int32Array;
  start: number;
  end: number;
}

export function familyOf(shape: Shape, slots: Int32Array, start = 0, end = slots.length): Family {
  return { shape, slots, start, end };
}
