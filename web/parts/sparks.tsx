import type { JSX } from "preact";

/** A splinter `reach` away from the middle, which points nearly outwards. */
function splinter(degrees: number, reach: number, length: number): string {
  const point = (angle: number, distance: number, [x, y] = [0, 0]): [number, number] => [
    x + distance * Math.sin((angle * Math.PI) / 180),
    y - distance * Math.cos((angle * Math.PI) / 180),
  ];
  const middle = point(degrees, reach);
  const corners = [0, 1, 2, 3].map((corner) =>
    point(degrees + 30 + corner * 90, length * (corner % 2 ? 0.43 : 1), middle),
  );
  return `M${corners.flat().map(Math.round).join(" ")}z`;
}

/** Two drawings, since each animated element costs a layer, and a share of every frame that a tap asks for. */
const SPARKS = [
  { count: 26, first: 0, length: 14 },
  { count: 18, first: 26, length: 10 },
].map(({ count, first, length }) => {
  const numbers = Array.from({ length: count }, (_, index) => first + index);
  return (
    <svg key={first} viewBox="-250 -250 500 500" aria-hidden="true">
      <path d={numbers.map((n) => splinter(n * 137, 120 + ((n * 7) % 10) * 12, length)).join("")} />
    </svg>
  );
});

/** Golden splinters that fly once from the middle of their parent, as show.css times them. */
export function Sparks(): JSX.Element {
  return <span class="sparks">{SPARKS}</span>;
}
