import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { encode } from "uqr";
import { preferredAddress, reachable } from "../connection/address.ts";
import { here } from "../connection/api.ts";
import type { SharedLink } from "../connection/connection.ts";
import { notify } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { SelectField } from "./fields.tsx";
import "../styles/link-card.css";

function QrCode({ link, label }: { link: string; label: string }): JSX.Element {
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say().common.qrCode(label)}>
      <path d={squares} />
    </svg>
  );
}

/** The device's own ways to share. Plain HTTP has no such list, so there it is mail and text messages. */
function Share({ link, label }: { link: string; label: string }): JSX.Element {
  const words = say().invite;
  const open = useSignal(false);
  const showLinks = (): void => {
    open.value = true;
  };
  const share = (): void => {
    if (!navigator.share) showLinks();
    // Closing the list is no failure.
    else navigator.share({ title: label, url: link }).catch(({ name }: Error) => name === "AbortError" || showLinks());
  };
  const body = encodeURIComponent(link);
  return (
    <>
      <button type="button" onClick={share}>
        {words.share}
      </button>
      {open.value && (
        <>
          <a class="button quiet" href={`mailto:?subject=${encodeURIComponent(label)}&body=${body}`}>
            {words.shareBy.mail}
          </a>
          <a class="button quiet" href={`sms:?body=${body}`}>
            {words.shareBy.text}
          </a>
        </>
      )}
    </>
  );
}

/** Text to copy. `children` are further buttons. */
export function CopyField({
  label,
  text,
  children,
}: {
  label: string;
  text: string;
  children?: ComponentChildren;
}): JSX.Element {
  const words = say().invite;
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal("");
  const copy = (): void => {
    field.current?.select();
    // The clipboard API is missing on plain HTTP, and this works everywhere.
    if (document.execCommand("copy")) copied.value = text;
    else notify(words.notCopied);
  };
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input ref={field} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="row">
        <button type="button" aria-live="polite" onClick={copy}>
          {copied.value === text ? words.copied : words.copy}
        </button>
        {children}
      </p>
    </>
  );
}

/** A link for another device: as a QR code, to copy and to share. `children` are further buttons. */
export function LinkCard({
  fragment,
  addresses,
  label,
  children,
}: SharedLink & { label: string; children?: ComponentChildren }): JSX.Element {
  const words = say().invite;
  const all = reachable(addresses);
  const chosen = all.find((address) => address === preferredAddress.value) ?? all[0];
  const link = `${chosen ?? here()}${fragment}`;
  return (
    <div class="link-card">
      {chosen ? <QrCode link={link} label={label} /> : <p>{words.localOnly}</p>}
      <CopyField label={label} text={link}>
        <Share link={link} label={label} />
        {children}
      </CopyField>
      {all.length > 1 && (
        <SelectField
          name="address"
          label={words.address}
          initial={chosen}
          options={all.map((address) => [address, address])}
          onPick={(address) => (preferredAddress.value = address)}
        />
      )}
    </div>
  );
}
