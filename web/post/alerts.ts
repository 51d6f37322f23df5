import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { rollName } from "../../src/i18n/game.ts";
import { waitsIn } from "../../src/table/views/waits.ts";
import { say } from "../shell/preferences.ts";
import { openSpeaker, playChime } from "../shell/sound.ts";
import { stored } from "../shell/stored.ts";
import { calledFor, isVisible, keepAwake } from "../shell/tab.ts";
import { useTable } from "../table/context.tsx";

export type Alert = "title" | "sound" | "vibration" | "awake";

export const alertsOff = stored<Partial<Record<Alert, boolean>>>("alertsOff", {});

/** Gets the attention of a player whom the table waits for. It reads their view, so it can tell them no secret. */
export function Alerts({ seats }: { seats: readonly string[] }): null {
  const { view } = useTable();
  const off = alertsOff.value;
  const calls = waitsIn(view).filter(({ seat, roll }) => seats.includes(seat) && !roll?.own);
  const [first] = calls;
  const title = first && !off.title ? (first.roll ? rollName(first.roll, say()) : say().player.yourTurn) : "";
  const heard = useRef(calls);
  useLayoutEffect(() => {
    if (calls.some(({ key }) => !heard.current.some((call) => call.key === key))) {
      if (!off.vibration) navigator.vibrate?.([150, 80, 150]);
      if (!off.sound) playChime();
    }
    heard.current = calls;
  });
  useLayoutEffect(() => {
    calledFor.value = title;
    return () => {
      calledFor.value = "";
    };
  }, [title]);
  useEffect(() => {
    if (!off.sound) openSpeaker();
  }, [off.sound]);
  // The browser drops the lock whenever the page is hidden.
  const staysAwake = isVisible.value && !off.awake;
  useLayoutEffect(() => (staysAwake ? keepAwake() : undefined), [staysAwake]);
  return null;
}
