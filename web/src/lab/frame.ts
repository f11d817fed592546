// Axes and marks, as SVG text. Every panel is 360 units wide.
import type { Pair, Scene } from "./scene.ts";

export const WIDTH = 360;
const [LEFT, RIGHT, TOP, BOTTOM] = [48, 12, 10, 40];

export const escapeText = (text: string) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const round = (value: number) => Math.round(value * 10) / 10;

export function ticks([low, high]: Pair, most = 5): number[] {
  const unit = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = unit * ([1, 2, 5].find((n) => (high - low) / (n * unit) <= most + 1e-9) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(14)));
}

function tickText(value: number): string {
  const plain = String(value);
  const short = value.toExponential().replace("+", "");
  return (plain.length > 5 && short.length < plain.length ? short : plain).replace("-", "−");
}

export class Frame {
  readonly limits: Scene["limits"];
  readonly left = LEFT;
  readonly right = WIDTH - RIGHT;
  readonly top: number;
  readonly bottom: number;

  constructor(limits: Scene["limits"], height: number, top = 0) {
    this.limits = limits;
    this.top = top + TOP;
    this.bottom = height - BOTTOM;
  }

  /** From data to the panel's units. */
  at(x1: number, x2: number): Pair {
    const [[a, b], [c, d]] = this.limits;
    return [
      round(this.left + ((x1 - a) / (b - a)) * (this.right - this.left)),
      round(this.bottom - ((x2 - c) / (d - c)) * (this.bottom - this.top)),
    ];
  }

  from(x: number, y: number): Pair {
    const [[a, b], [c, d]] = this.limits;
    return [
      a + ((x - this.left) / (this.right - this.left)) * (b - a),
      c + ((this.bottom - y) / (this.bottom - this.top)) * (d - c),
    ];
  }

  holds(point: Pair): boolean {
    return this.limits.every(([low, high], i) => low <= (point[i] ?? 0) && (point[i] ?? 0) <= high);
  }

  line(points: Pair[], style: string): string {
    return `<path class="${style}" d="M${points.map((point) => this.at(...point)).join("L")}"/>`;
  }

  dot(point: Pair, style = "dot", radius = 5): string {
    const [x, y] = this.at(...point);
    return `<circle class="${style}" cx="${x}" cy="${y}" r="${radius}"/>`;
  }

  text(point: Pair, words: string, style = "", dx = 0, dy = 0): string {
    const [x, y] = this.at(...point);
    return `<text class="${style}" x="${x + dx}" y="${y + dy}">${escapeText(words)}</text>`;
  }

  /** Circles, triangles or squares, for class `k`. */
  marks(points: number[][], k: number, style = "", size = 4.6): string {
    const [r, s, t] = [size, round(size * 1.2), round(size * 0.9)];
    const shape = [
      `m-${r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 -${2 * r},0`,
      `m0,-${s}l${s},${round(1.8 * s)}h-${2 * s}z`,
      `m-${t},-${t}h${2 * t}v${2 * t}h-${2 * t}z`,
    ][k];
    const path = points.map(([x1 = 0, x2 = 0]) => `M${this.at(x1, x2)}${shape}`).join("");
    return path && `<path class="mark class-${k} ${style}" d="${path}"/>`;
  }

  /** Hides whatever falls outside the axes. */
  clip(markup: string): string {
    const { left, top } = this;
    const [width, height] = [this.right - left, this.bottom - top];
    return `<svg x="${left}" y="${top}" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}">${markup}</svg>`;
  }

  axes([across, up]: string[], most: Pair = [5, 5]): string {
    const [[a, b], [c, d]] = this.limits;
    const wide = ticks([a, b], most[0]).some((tick) => tickText(tick).length > 6);
    const middle = (this.top + this.bottom) / 2;
    const cut = (name = "") => (name.length > 40 ? `${name.slice(0, 39)}…` : name);
    return [
      this.line(
        [
          [a, d],
          [a, c],
          [b, c],
        ],
        "axis",
      ),
      ...(across ? ticks([a, b], wide ? 2 : most[0]) : []).map((x) =>
        this.text([x, c], tickText(x), "tick", 0, 16),
      ),
      ...ticks([c, d], most[1]).map((y) => this.text([a, y], tickText(y), "tick end", -5, 4)),
      this.text([(a + b) / 2, c], cut(across), "", 0, 34),
      `<text transform="translate(11,${middle})rotate(-90)">${escapeText(cut(up))}</text>`,
    ].join("");
  }
}
