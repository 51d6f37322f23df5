import type { JSX } from "preact";
import { encode } from "uqr";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { say } from "../shell/preferences.ts";

/** A link as a QR code, and as text to copy: the clipboard API is missing on plain HTTP. */
export function LinkCard({ link, label }: { link: string; label: string }): JSX.Element {
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <div class="link-card">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say(commonWording).qrCode(label)}>
        <path d={squares} />
      </svg>
      <label class="field">
        <span>{label}</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
    </div>
  );
}
