import type { JSX } from "preact";
import { rollName } from "../../src/i18n/game.ts";
import { signed } from "../../src/i18n/language.ts";
import { AID, USUAL_BONUSES } from "../../src/rules/bonus.ts";
import { GM } from "../../src/table/seat.ts";
import type { CharacterView, GmRollView, RollView } from "../../src/table/views/types.ts";
import { needsPlayer } from "../../src/table/views/waits.ts";
import { RollLines } from "../fight/roll-lines.tsx";
import { Opener } from "../parts/dialog.tsx";
import { ActionDice, DamageDice } from "../parts/dice.tsx";
import { say } from "../shell/preferences.ts";
import { newId, useTable } from "../table/context.tsx";
import { hadNoChoice, isLaterSwing, nameOf, whyNot } from "../table/names.ts";
import { useCue, useDelay } from "../table/playing.ts";
import { RollShow } from "../table/roll-show.tsx";
import { AfterTheDice, RollResult, RollSum, useFumble } from "../table/roll-sum.tsx";
import { Tap } from "../table/tap.tsx";
import { ActionDieGrid } from "./action-die.tsx";
import { useRealDice } from "./dice-choice.tsx";

interface Props {
  /** The GM's fields are present only when the GM plays the character. */
  readonly roll: GmRollView;
  readonly character: CharacterView;
  /** Set on the roll that the dock's buttons answer. */
  readonly leads: boolean;
  /** A large card fills the screen, and the others take one line. */
  readonly large: boolean;
  readonly onPick: (roll: string) => void;
  readonly onAmend: (roll: string) => void;
  readonly onLeave?: () => void;
}

function Title({ roll }: { roll: RollView }): JSX.Element {
  const words = say().player;
  const { view } = useTable();
  const { own, swing = 1, aids, tends, target, missChance, concealment = missChance } = roll;
  const cast = view.casts.find(({ group }) => group === roll.group);
  const known = [
    cast?.massive ? say().fight.massive : cast?.label,
    roll.kind === "level" && (cast ?? roll.follows) && say().fight.againstResistance,
    swing > 1 && words.swing(swing),
    roll.foeName ?? nameOf(view, roll.foe),
    aids && words.aiding(nameOf(view, aids)),
    nameOf(view, tends),
    roll.touch && words.touch,
    roll.flatFooted && words.flatFooted,
    target !== undefined && say().game.target(roll.kind, target),
    concealment && say().common.concealed(concealment),
  ].filter(Boolean);
  const asked = needsPlayer(roll) && roll.d20 === undefined && (roll.tied || !(own || cast)) && !roll.confirms;
  return (
    <h2>
      {asked && <small>{roll.tied ? words.tied : words.gmAsks}</small>}
      {rollName(roll, say())} <small>{known.join(" · ")}</small>
    </h2>
  );
}

/** The outcome as an event, with the confirmation and the damage dice that made it. */
function Outcome({ roll }: { roll: RollView }): JSX.Element {
  const words = say().player;
  const { view } = useTable();
  const { outcome, critical, damage, damageDice } = roll;
  const confirmation = view.rolls.findLast(({ confirms }) => confirms === roll.id);
  const levelCheck = view.rolls.findLast(({ follows }) => follows === roll.id);
  const notes = [
    (roll.resisted || levelCheck?.outcome) &&
      say().fight.levelCheck[levelCheck?.outcome === "success" ? "beaten" : "held"],
    useFumble(roll) && words.naturalOne,
    roll.aids &&
      outcome === "success" &&
      (roll.aidsAc ? say().fight.aidedAc : words.aided)(
        nameOf(view, roll.aids),
        signed(USUAL_BONUSES.get(AID.bonus)?.modifier ?? 0),
      ),
    roll.tends && outcome === "success" && words.tended(nameOf(view, roll.tends)),
    view.foes.some(({ id, down }) => down && id === roll.foe) &&
      damage !== undefined &&
      words.foeDown(nameOf(view, roll.foe)),
  ].filter(Boolean);
  return (
    <>
      <RollResult roll={roll} bare />
      {confirmation?.outcome && (
        <p class="hint row">
          {words.confirmation(confirmation.outcome === "success", confirmation.total ?? 0)}
          {confirmation.actionDice && <ActionDice dice={confirmation.actionDice} />}
        </p>
      )}
      {damage !== undefined && (
        <p class="damage">
          <b>{damage}</b> <small>{words.damageUnit(damage)}</small>
        </p>
      )}
      {damageDice && (
        <p class="row">
          <DamageDice rolled={damageDice} />
          {critical && Boolean(damageDice.extraDice?.length) && <small>{words.notMultiplied}</small>}
        </p>
      )}
      {notes.length > 0 && <p class="event">{notes.join(" · ")}</p>}
    </>
  );
}

/** A settled confirmation has no card, so a point spent on it plays on its attack's. */
function Large({ roll }: { roll: RollView }): JSX.Element {
  const confirmation = useTable().view.rolls.findLast(({ confirms }) => confirms === roll.id) ?? roll;
  const playing = useDelay(useCue("spend", { roll: confirmation.id })) ? confirmation : roll;
  return (
    <>
      <RollShow roll={playing} />
      {(roll.outcome ?? roll.damage) === undefined ? (
        <RollLines roll={roll} />
      ) : (
        <AfterTheDice roll={playing} class="outcome">
          <Outcome roll={roll} />
        </AfterTheDice>
      )}
    </>
  );
}

function Hints({ roll, character, leads, large }: Props): JSX.Element {
  const words = say().player;
  const { seat } = useTable();
  // A face is easily mistapped. Whoever runs the table has Undo at hand.
  const tapped = useRealDice().d20 && roll.d20 !== undefined && seat !== GM;
  const { awaiting, boostRefusal, dueVerdict, outcome, damage } = roll;
  const hints = [
    // The dock says why there is no point to spend at all; the card says why not on this roll.
    (boostRefusal === "ineligible-roll" || boostRefusal === "take-10-or-20") && whyNot(boostRefusal),
    hadNoChoice(roll) && !isLaterSwing(character, roll) && damage === undefined && words.choiceClosed,
    roll.blind && !outcome && (needsPlayer(roll) ? words.blind : words.rolledBlind),
    large && !awaiting && !roll.own && !roll.blind && (outcome ?? damage) === undefined && words.gmTells,
    large && awaiting === "reveal" && !roll.bonus && !hadNoChoice(roll) && words.noPointSpent,
    roll.instructed && words.instructed,
    roll.refundDue && words.refundDue,
    roll.refunded && !outcome && damage === undefined && say().common.refunded,
    awaiting === "reveal" &&
      (leads || !roll.canRollDamage) &&
      !roll.blind &&
      damage === undefined &&
      (dueVerdict && !roll.canClaimRefund ? words.waiting : words.tellGm),
    // A confirmation shares the screen with its attack, and has no line to spare.
    leads && tapped && awaiting === "decision" && !roll.confirms && words.gmCanUndo,
  ].filter(Boolean);
  return <p class="hint hints">{hints.join(" ")}</p>;
}

function BeforeTheD20({ roll, character }: { roll: RollView; character: CharacterView }): JSX.Element {
  const words = say().player;
  const boost = { type: "boost", roll: roll.id } as const;
  const spend = useRealDice().actionDice ? (
    <Opener class="link" label={words.spendFirst}>
      {(close) => <ActionDieGrid character={character} command={(best) => ({ ...boost, best })} onDone={close} />}
    </Opener>
  ) : (
    <Tap class="link" command={boost}>
      {words.spendFirst}
    </Tap>
  );
  return (
    <>
      {roll.canTake &&
        ([10, 20] as const).map((value) => (
          <Tap key={value} class="link" command={{ type: "take", roll: roll.id, value }}>
            {words.take(value)}
          </Tap>
        ))}
      {!roll.boostRefusal && roll.awaiting === "roll" && spend}
    </>
  );
}

/** An own attack on no listed foe goes on without the GM's screen: the player hears the verdict, and taps what follows. */
function AfterTheDecision({ roll }: { roll: RollView }): JSX.Element | null {
  const words = say().player;
  const { rolls } = useTable().view;
  // Once there is a confirmation, its card is the one in front, and the damage goes there.
  if (rolls.some(({ confirms }) => confirms === roll.id)) return null;
  const { id, canConfirm, damageIs } = rolls.find((attack) => attack.id === roll.confirms) ?? roll;
  return (
    <>
      {canConfirm && (
        <Tap class="primary" command={{ type: "confirmThreat", roll: id }}>
          {words.confirm}
        </Tap>
      )}
      {damageIs && damageIs !== "normal" && (
        <Tap class="primary" command={{ type: "rollDamage", roll: id, critical: true }}>
          {words.rollCritical}
        </Tap>
      )}
      {damageIs && damageIs !== "critical" && (
        <Tap class="primary" command={{ type: "rollDamage", roll: id }}>
          {words.rollDamage}
        </Tap>
      )}
    </>
  );
}

function Actions({ roll, character, leads, large, onPick, onAmend, onLeave }: Props): JSX.Element {
  const words = say().player;
  const { awaiting, own, dueVerdict } = roll;
  const due = needsPlayer(roll);
  const followUps = useTable().view.followUps.filter(({ after }) => after === roll.id);
  const rearmable =
    roll.kind === "attack" && !roll.confirms && character.savedRolls.filter(({ kind }) => kind === "attack").length > 1;
  // One stray tap must not throw away a roll that waits for its verdict.
  const closable = dueVerdict ? awaiting === "roll" && !roll.confirms && !roll.tied : awaiting === "roll" || !leads;
  return (
    <div class="row">
      {roll.canClaimRefund && <Tap command={{ type: "claimRefund", roll: roll.id }}>{words.claimRefund}</Tap>}
      <AfterTheDecision roll={roll} />
      {followUps.map(({ after, label, target }) => (
        <Tap
          key={label}
          class="primary"
          command={() => ({ type: "usePower", group: newId(), after, label, targets: [target] })}
        >
          {say().fight.usePower(label)}
        </Tap>
      ))}
      {roll.choiceClosed && roll.canReopen && (
        <Tap class="link" command={{ type: "reopenChoice", roll: roll.id }}>
          {words.reopen}
        </Tap>
      )}
      {!leads && due && (
        <button type="button" onClick={() => onPick(roll.id)}>
          {words.thisOneFirst}
        </button>
      )}
      {leads && due && roll.d20 === undefined && <BeforeTheD20 roll={roll} character={character} />}
      {(due ? leads : dueVerdict && roll.modifier === undefined) && (
        <button type="button" class="link" aria-haspopup="dialog" onClick={() => onAmend(roll.id)}>
          {roll.modifier === undefined ? words.addModifier : rearmable ? words.changeWeapon : say().common.modifier}
        </button>
      )}
      {own && awaiting && closable && (
        <Tap class="link" command={{ type: "closeRoll", roll: roll.id }}>
          {roll.canRollDamage ? words.missed : awaiting === "roll" ? words.cancelRoll : words.dismissRoll}
        </Tap>
      )}
      {large && onLeave && due && (
        <button type="button" class="link" onClick={onLeave}>
          {words.mySheet}
        </button>
      )}
    </div>
  );
}

export function RollCard(props: Props): JSX.Element {
  const { roll, large } = props;
  const size = large ? `large ${roll.damage === undefined ? "" : "damaging"}` : "card line";
  return (
    <article class={`roll awaits-${roll.awaiting ?? "nothing"} ${size}`}>
      <Title roll={roll} />
      {large ? (
        <Large roll={roll} />
      ) : (
        <>
          <RollSum roll={roll} />
          <RollResult roll={roll} />
        </>
      )}
      <Hints {...props} />
      <Actions {...props} />
    </article>
  );
}
