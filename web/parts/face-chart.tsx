import type { JSX } from "preact";
import { say } from "../shell/preferences.ts";
import "../styles/chart.css";

export interface Bar {
  readonly label: number;
  /** The chance without a point, and what a point adds to it, from 0 to 1. */
  readonly unaided: number;
  readonly added: number;
  readonly marked?: boolean;
  readonly current?: boolean;
}

const [WIDTH, HEIGHT] = [320, 100];

/** Stacked bars of chances. `summary` is what a screen reader gets. */
export function FaceChart({ bars, summary }: { bars: readonly Bar[]; summary: string }): JSX.Element {
  const words = say().common;
  const step = WIDTH / bars.length;
  return (
    <figure class="chart">
      <svg viewBox={`0 -2 ${WIDTH} ${HEIGHT + 28}`} role="img" aria-label={summary}>
        {bars.map(({ label, unaided, added, marked, current }, index) => (
          <g key={label} transform={`translate(${index * step})`} class={current ? "current" : undefined}>
            <rect class="track" x="1" width={step - 2} height={HEIGHT} />
            <rect class="unaided" x="1" width={step - 2} y={HEIGHT * (1 - unaided)} height={HEIGHT * unaided} />
            <rect class="added" x="1" width={step - 2} y={HEIGHT * (1 - unaided - added)} height={HEIGHT * added} />
            <text x={step / 2} y={HEIGHT + 12}>
              {label}
            </text>
            {marked && <path class="added" d={`M${step / 2} ${HEIGHT + 16}l4 5-4 5-4-5z`} />}
          </g>
        ))}
      </svg>
      <figcaption>
        {bars.some((bar) => bar.unaided > 0) && <span class="key unaided">{words.withoutPoint}</span>}
        <span class="key added">{words.withPoint}</span>
        {bars.some((bar) => bar.marked) && <span class="key marked">{words.worthAPoint}</span>}
      </figcaption>
    </figure>
  );
}
