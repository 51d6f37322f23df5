import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { trueChances } from "../../src/advice/roll-advice.ts";
import { outcomeName, rollName } from "../../src/i18n/game.ts";
import { INITIATIVE } from "../../src/rules/checks.ts";
import type { Command } from "../../src/table/command.ts";
import type { GmRollView, GmView } from "../../src/table/views/types.ts";
import { Crest } from "../parts/crest.tsx";
import { Opener } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { say } from "../shell/preferences.ts";
import { SwapGuard, useGmTable } from "../table/context.tsx";
import { FaceGrid } from "../table/face-grid.tsx";
import { nameOf } from "../table/names.ts";
import { RollShow } from "../table/roll-show.tsx";
import { AfterTheDice, RollResult } from "../table/roll-sum.tsx";
import { Tap } from "../table/tap.tsx";
import { castName, castOf, PowerEffect } from "./casts.tsx";
import { DealDamage } from "./hit-points.tsx";
import { Reckoning } from "./reckoning.tsx";
import { lacksAttackBonus, ModifierForm, OpposeForm, RollRulings, Verdicts } from "./roll-rulings.tsx";
import { Boost } from "./spend-for.tsx";
import { Wound } from "./wound.tsx";

interface Props {
  readonly roll: GmRollView;
  /** The banner already gives its name and its DC. */
  readonly inBanner?: boolean;
}

const DOTS = <Icon path="M6 12h.5M12 12h.5M18 12h.5" />;

/** What the GM waits for on a roll, which is never a choice that no point can change. */
export function stepOf({ awaiting, pointless }: GmRollView): GmRollView["awaiting"] {
  return awaiting === "decision" && pointless ? "reveal" : awaiting;
}

/** The next step, which the GM may take for a sleeping phone. */
function NextStep({ roll, opposed, ready }: { roll: GmRollView; opposed: boolean; ready: boolean }): JSX.Element {
  const words = say().gm;
  const { view } = useGmTable();
  const { id, verdict, even, check, opposition } = roll;
  const awaiting = stepOf(roll);
  const byHand = useRef(false);
  if (lacksAttackBonus(roll)) {
    return (
      <Opener class="primary" label={words.attackBonus}>
        {(close) => <ModifierForm roll={roll} onDone={close} />}
      </Opener>
    );
  }
  if (awaiting === "roll") {
    const realD20 = (d20: number): Command => {
      byHand.current = true;
      return { type: "roll", roll: id, d20 };
    };
    return (
      <>
        <Tap command={{ type: "roll", roll: id }}>{say().player.roll}</Tap>
        <Opener class="quiet" label={words.realDie} title={roll.name ?? nameOf(view, roll.character)}>
          {(close) => <FaceGrid legend={words.realD20} sides={20} command={realD20} onDone={close} />}
        </Opener>
      </>
    );
  }
  if (awaiting === "decision") {
    const character = view.characters.find((one) => one.id === roll.character);
    const mayHelp = !roll.natural && trueChances(view, roll)?.rescue.value !== 0;
    return (
      <>
        <Tap command={{ type: "keep", roll: id }}>{say().player.keep}</Tap>
        {character && (
          <Boost class={mayHelp ? "spend" : undefined} character={character} roll={id} byHand={byHand.current}>
            {words.spend}
          </Boost>
        )}
      </>
    );
  }
  if (even) return <Tap command={{ type: "reveal", roll: id }}>{words.tied}</Tap>;
  if (opposition && opposition.total === undefined) {
    return <Opener label={words.theirTotal}>{(close) => <OpposeForm roll={roll} onDone={close} />}</Opener>;
  }
  if (!verdict && !opposed && check !== INITIATIVE) return <Verdicts roll={roll} />;
  return (
    <Tap class="reveal" blocked={!ready} command={{ type: "reveal", roll: id }}>
      {roll.blind ? words.revealBlind : words.reveal}{" "}
      {verdict && (
        <AfterTheDice roll={roll} class={verdict}>
          {outcomeName(roll, verdict, say())}
        </AfterTheDice>
      )}
    </Tap>
  );
}

function oddsOf(view: GmView, roll: GmRollView): string | undefined {
  const odds = trueChances(view, roll);
  if (!odds) return undefined;
  const { percent } = say().advice;
  const [without, spent] = [percent(odds.withoutPoint.value), percent(odds.withPoint.value)];
  return say().gm.chance(without === spent ? without : say().gm.trueOdds(without, spent));
}

/** What the roll is up against. */
function detailsOf(view: GmView, { roll, inBanner }: Props, rival?: GmRollView): string {
  const words = say().gm;
  const { awaiting, target, concealment, opposition } = roll;
  const creature = opposition && [nameOf(view, opposition.foe), opposition.total].join(" ").trim();
  const cast = castOf(view, roll);
  const details = [
    cast && castName(cast),
    roll.instructed && words.instructed,
    roll.blind && words.blindRoll,
    awaiting === "reveal" && view.characters.find(({ id }) => id === roll.character)?.npc && words.npcReveal,
    roll.foe && nameOf(view, roll.foe),
    rival && words.against(nameOf(view, rival.character)),
    creature && words.against(creature),
    !awaiting && roll.modifier === undefined && words.noModifier,
    !inBanner && target !== undefined && say().game.target(roll.kind, target),
    roll.armour?.flat && say().tracker.defences.flatFootedAc,
    concealment && say().common.concealed(concealment),
    awaiting === "decision" && roll.pointless ? words.pointless : oddsOf(view, roll),
  ];
  return details.filter(Boolean).join(" · ");
}

export function RollRow(props: Props): JSX.Element {
  const { roll, inBanner } = props;
  const words = say().gm;
  const { view } = useGmTable();
  const { verdict, even } = roll;
  const awaiting = stepOf(roll);
  const roller = view.characters.find(({ id }) => id === roll.character) ?? {
    name: roll.name ?? nameOf(view, roll.character),
  };
  const title = `${roller.name} · ${rollName(roll, say())}`;
  const rival = view.rolls.find(({ id }) => id === roll.opposes);
  const opposed = rival?.awaiting !== undefined;
  const ready = awaiting === "reveal" && (!opposed || verdict !== undefined || even === true);
  const asksModifier = roll.modifier === undefined && awaiting !== undefined && roll.damage === undefined;
  const marks = [
    roll.late && words.late,
    roll.choiceClosed && words.choiceClosed,
    // A roll that has a result shows this mark beside the result.
    roll.override && !roll.outcome && roll.damage === undefined && say().common.override,
  ].filter(Boolean);
  return (
    <li class={`roll-row awaits-${awaiting ?? "nothing"}`}>
      <Crest of={roller} />
      <div class="who">
        <p class={inBanner ? "unseen" : undefined}>
          <span class="roller">
            <b>{roller.name}</b> ·{" "}
          </span>
          {rollName(roll, say())}
        </p>
        <small>{detailsOf(view, props, rival)}</small>
        {asksModifier && (
          <Opener class="link no-modifier" label={words.noModifier} title={title}>
            {(close) => <ModifierForm roll={roll} onDone={close} />}
          </Opener>
        )}
        {marks.length > 0 && <small class="marks">{marks.join(" · ")}</small>}
        {!awaiting && <Reckoning roll={roll} />}
        <PowerEffect roll={roll} />
      </div>
      <RollShow roll={roll} />
      <RollResult roll={roll} />
      <Wound id={roll.id} />
      <div class="row roll-steps">
        {roll.untold && <Tap command={{ type: "reveal", roll: roll.id }}>{words.revealBlind}</Tap>}
        {roll.canTellRescue && (
          <Tap class="spend" command={{ type: "tellRescue", roll: roll.id }}>
            {words.tellRescue}
          </Tap>
        )}
        <DealDamage roll={roll} />
        {roll.canOverrule && (
          <Tap class="link" command={{ type: "overrule", roll: roll.id }}>
            {roll.outcome === "success" ? say().foes.makeMiss : say().foes.makeHit}
          </Tap>
        )}
        {awaiting && (
          <SwapGuard step={awaiting}>
            <NextStep roll={roll} opposed={opposed} ready={ready} />
          </SwapGuard>
        )}
      </div>
      {awaiting && (
        <Opener class="icon" label={DOTS} name={words.moreOn(title)} title={title}>
          {(close) => <RollRulings roll={roll} ready={ready} onDone={close} />}
        </Opener>
      )}
      {awaiting && <Reckoning roll={roll} />}
    </li>
  );
}
