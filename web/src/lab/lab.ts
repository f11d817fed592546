// The one lab component: reads the controls, works out the view, and has it shown.
import { one } from "../site/page.ts";
import { Controls } from "./controls.ts";
import type { Description, Pair, Scene } from "./description.ts";
import { Display } from "./display.ts";
import { type Draggable, Dragging, type PointEditor } from "./dragging.ts";
import { followMetrics } from "./lighting.ts";
import { type Outcome, outcomes } from "./metrics.ts";
import { adjusted } from "./model.ts";
import { missedAim } from "./readouts.ts";
import { remembering } from "./remembering.ts";
import { fetchRoom } from "./room/fetching.ts";
import { pointOf, SceneTree } from "./scene.ts";
import { revealOnTab } from "./tabbing.ts";
import type { View } from "./view.ts";

export class Lab implements Draggable {
  readonly root: HTMLElement;
  readonly description: Description;
  readonly scenes: SceneTree;
  readonly controls: Controls;
  view: View;
  anchor: Pair | undefined;
  inspected: number | undefined;
  editor: PointEditor | undefined;
  /** Shown in place of the scene that the controls pick. */
  override: Scene | undefined;
  /** Called when the reader has changed a control, before the redraw. */
  onChange = () => {};
  /** Called when a link has set the controls. Tells whether that hides the reader's own answer. */
  onLink = () => false;
  /** What the chosen metric counts. */
  private counted: Outcome[] | undefined;
  private readonly display: Display;
  private readonly dragging: Dragging;

  constructor(root: HTMLElement) {
    this.root = root;
    this.description = JSON.parse(one(root, "script").textContent);
    this.scenes = new SceneTree(this.description.scene, this.description.cases);
    this.controls = new Controls(root, () => this.changed());
    this.display = new Display(root);
    this.dragging = new Dragging(one(root, ".picture"), this);
    followMetrics(root, (counted) => {
      this.counted = counted;
      this.draw();
    });
    revealOnTab(root);
    const nextMistake = root.querySelector("[data-action=inspect]");
    nextMistake?.addEventListener("click", () => this.inspectNextMistake());
    this.view = this.draw();
    root.dataset.ready = "";
    if (this.description.room) this.openRoom();
  }

  private async openRoom(): Promise<void> {
    const code = await fetchRoom(this.root);
    if (!code) return;
    this.display.room = code;
    code.followTurning(one(this.root, ".turning"), this);
    this.draw();
  }

  /** What a link calls it. */
  get id(): string {
    return this.root.dataset.lab ?? "";
  }

  get isFullScreen(): boolean {
    return this.root.closest("dialog") !== null;
  }

  private inspectNextMistake(): void {
    const wrong = [...this.view.groups.fn, ...this.view.groups.fp];
    const next = wrong.indexOf(this.inspected ?? -1) + 1;
    this.inspect(wrong[next % wrong.length]);
  }

  inspect(row: number | undefined): void {
    this.inspected = row;
    this.changed();
  }

  changed(): void {
    this.onChange();
    this.root.dispatchEvent(new Event("moved"));
    this.draw();
    this.display.speakSoon();
  }

  draw(): View {
    this.view = this.look();
    this.controls.show();
    this.display.show(this.view);
    this.dragging.placeHandles();
    return this.view;
  }

  private look(): View {
    const { description, scenes, controls, inspected, anchor } = this;
    const values = controls.inForce;
    const { threshold = 0.5, x1, x2 = 0 } = values;
    const path = description.by.map((name) => controls.position(name));
    const scene = this.override ?? adjusted(scenes.at(path), values);
    const groups = outcomes(scene, threshold);
    const moved: Pair | undefined = x1 === undefined ? undefined : [x1, x2];
    return {
      description,
      scenes,
      path,
      settings: (name) => controls.settings(name),
      values,
      scene,
      threshold,
      groups,
      probe: inspected === undefined ? moved : pointOf(scene, inspected),
      inspected,
      lit: scene.model ? this.counted?.flatMap((outcome) => groups[outcome]) : undefined,
      anchor,
    };
  }

  /** The first part of the goal that is not yet met. */
  shortfall(): string | undefined {
    for (const [name, range] of Object.entries(this.description.goal)) {
      const output = one(this.root, `output[name=${name}]`);
      const aim = missedAim(output.textContent, range);
      if (aim) return `${output.ariaLabel} is ${output.textContent}; the goal is ${aim}.`;
    }
    return undefined;
  }
}

/** The lab in an element, which is set up the first time that it is asked for. */
export const labIn = remembering((root: HTMLElement) => new Lab(root));
