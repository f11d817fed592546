// What is in a room, from wherever it is seen: the rows, a plane, and perhaps a surface.
import type { Room } from "../description.ts";
import { adjusted, formulaOf, isLine, logit, rowScores, scoreAt, sigmoid } from "../model.ts";
import type { View } from "../view.ts";
import { shadowOf } from "./shadow.ts";
import { type Box, type Divide, dot, type Spot, section } from "./space.ts";
import { halvesOf, lifted, type Surface, sheet } from "./surface.ts";

interface Things {
  rows: Spot[];
  /** The plane is w · spot + b = 0, and class 1 is on its side 1. */
  w: Spot;
  b: number;
  surface?: Surface;
}

/** The rows lie on a sheet of probability, and the plane is level, at the threshold. */
function ofProbability({ scene, threshold }: View, box: Box): Things {
  const [z = []] = rowScores(scene);
  const score = (x1: number, x2: number) => scoreAt(scene, [x1, x2]);
  return {
    rows: scene.X.map(([x1 = 0, x2 = 0], row) => [x1, x2, sigmoid(z[row] ?? 0)]),
    w: [0, 0, 1],
    b: -threshold,
    surface: sheet(box, score, isLine(scene), threshold),
  };
}

/** The height is a third feature, and the plane is the model. It stays put while the rows rise. */
function ofFeature({ scenes, path, values, threshold }: View, box: Box): Things {
  const scene = adjusted(scenes.at(path), { ...values, rise: 100 });
  const { w: [w1 = 0, w2 = 0, w3 = 0] = [], b = 0 } = formulaOf(scene) ?? {};
  const terms = scene.model?.kind === "weights" ? scene.model.terms.slice(2) : [];
  const feature = (x1: number, x2: number) =>
    terms.reduce((sum, [power1, power2]) => sum + x1 ** power1 * x2 ** power2, 0);
  const share = (values.rise ?? 100) / 100;
  const rows = scene.X.map(
    ([x1 = 0, x2 = 0, x3]): Spot => [x1, x2, share * (x3 ?? feature(x1, x2))],
  );
  const things: Things = { rows, w: [w1, w2, w3], b: b - logit(threshold) };
  return terms.length ? { ...things, surface: lifted(box, feature, share) } : things;
}

/** The plane cuts the surface right above the boundary, wherever the surface is in the room. */
function partsOf(surface: Surface, divide: Divide, shadow: ReturnType<typeof shadowOf>) {
  const cut = shadow.boundary
    .filter((ends) => ends.every(([x1, x2]) => surface.covers(x1, x2)))
    .map((ends) => ends.map(([x1, x2]): Spot => [x1, x2, surface.heightAt(x1, x2)]));
  return { ...shadow, cut, halves: halvesOf(surface, divide) };
}

function workOut(view: View) {
  const room = view.description.room as Room;
  const box: Box = [...view.scene.limits, room.limits];
  const things = room.height === "probability" ? ofProbability(view, box) : ofFeature(view, box);
  const { w, b, surface } = things;
  const divide: Divide = (spot) => dot(w, spot) + b;
  const plane = Number.isFinite(b) ? section(box, w, b) : [];
  return {
    ...things,
    room,
    box,
    divide,
    plane,
    parts: surface && partsOf(surface, divide, shadowOf(view, box)),
  };
}

export type Contents = ReturnType<typeof workOut>;

const last = new WeakMap<View["description"], { settings: string; contents: Contents }>();

/** Turning a room changes nothing in it, so the last answer for each lab is kept. */
export function contentsOf(view: View): Contents {
  const settings = JSON.stringify({ ...view.values, turn: 0, tilt: 0 });
  const known = last.get(view.description);
  const contents = known?.settings === settings ? known.contents : workOut(view);
  last.set(view.description, { settings, contents });
  return contents;
}
