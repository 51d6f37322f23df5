import type { JSX } from "preact";
import { GM } from "../../src/table/seat.ts";
import type { CastView } from "../../src/table/views/types.ts";
import { needsPlayer } from "../../src/table/views/waits.ts";
import { DamageDice } from "../parts/dice.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { RollShow } from "../table/roll-show.tsx";
import { Tap } from "../table/tap.tsx";
import { CastResults } from "./cast-results.tsx";
import { PowerGlyph } from "./power-glyph.tsx";

/** A power as an event: whom it waits for, and then its dice and what they did. */
export function CastCard({ cast, own }: { cast: CastView; own?: boolean }): JSX.Element {
  const { fight: words, player } = say();
  const { view, seat } = useTable();
  const { rolls } = view;
  // On the offline site, the player has the GM's seat and nobody to wait for.
  const judges = own && seat === GM;
  const { group, massive, label = massive ? words.massive : words.power, landed, damage, healing } = cast;
  const power = view.characters.find(({ id }) => id === cast.character)?.powers.find((one) => one.label === label);
  const amount = healing ?? damage;
  // A cure harms the undead, and players are not told what a foe is.
  const cured = view.foes.some(({ id }) => cast.targets.includes(id)) ? words.rolled : words.healing;
  const saving = rolls.some((roll) => roll.group === group && needsPlayer(roll));
  const begun = landed || rolls.some((roll) => roll.group === group && roll.d20 !== undefined);
  // This card takes the place of a level check as soon as it is decided, so a point spent on one plays here.
  const boosted = own && rolls.findLast((roll) => roll.group === group && roll.kind === "level" && roll.bonus);
  return (
    <article class="cast">
      {boosted ? <RollShow roll={boosted} /> : !massive && <PowerGlyph power={power} />}
      <h2>{label}</h2>
      {amount !== undefined && (
        <p class="damage">
          <b>{amount}</b> <small>{healing === undefined ? player.damageUnit(amount) : cured}</small>
        </p>
      )}
      {cast.dice && <DamageDice rolled={cast} />}
      {!landed && (saving || !judges) && <p class="hint">{saving ? words.afterSaves : player.waiting}</p>}
      {landed && amount === undefined && !cast.results.length && <p class="hint">{words.gmTells}</p>}
      <CastResults cast={cast} />
      {judges && !landed && !saving && (
        <Tap class="primary" command={{ type: "revealAll", group }}>
          {words.resolve}
        </Tap>
      )}
      {own && !begun && (
        <Tap class="link" command={{ type: "cancelPower", group }}>
          {words.cancel}
        </Tap>
      )}
    </article>
  );
}
