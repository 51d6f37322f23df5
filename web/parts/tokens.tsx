import type { JSX } from "preact";
import { temporaryPoints } from "../../src/table/points/pool.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { say } from "../shell/preferences.ts";

const MOST_DRAWN = 24;

/** One element for shards that are alike, since a screen has dozens and each picture is slow to paint. */
function run(count: number, look: string): JSX.Element {
  return <i class={look} style={{ "--count": Math.min(count, MOST_DRAWN) }} />;
}

/** A character's points as shards: lit while in hand, hollow once spent, and another colour when temporary. */
export function Tokens({ character }: { character: CharacterView }): JSX.Element {
  const { points, pool } = character;
  const temporary = temporaryPoints(character);
  return (
    <div class="tokens" role="img" aria-label={say().common.tokens(points, pool, temporary)}>
      <span class="count">
        {points}
        {temporary > 0 && <b>+{temporary}</b>}
      </span>
      <span class="shards">
        {run(points, "shard")}
        {/* Even with none, so that the picture is ready before the first spend. */}
        {run(Math.max(0, Math.min(pool, MOST_DRAWN) - points), "shard spent")}
        {temporary > 0 && run(temporary, "shard temporary")}
      </span>
    </div>
  );
}
