export const invite = {
  scan: "Players scan this and pick their character.",
  scanNearby: "Players on the same Wi-Fi scan this and pick their character.",
  localOnly:
    "Only this computer can reach the server. For phones, connect it to a network and start it without --host 127.0.0.1.",
  invitation: "Invitation link",
  copy: "Copy",
  copied: "Copied",
  notCopied: "This browser would not copy. The link is selected: copy it by hand.",
  share: "Share",
  shareBy: { mail: "By email", text: "By text message" },
  address: "If phones cannot connect, try another address",
  free: "Nobody holds this seat.",
  heldBy: (holder: string | undefined, connections: number): string =>
    `${holder ? `Taken from: ${holder}` : "Seat taken"}, ${connections > 0 ? "connected" : "not connected"}.`,
  showSeatCode: "Show this seat’s QR code",
  seatLink: "This seat’s link",
  moveHint:
    "The seat moves to the phone that scans this code, and leaves the one that has it now. The code works once.",
  keepHint:
    "Bookmark this page, or send yourself its link. It brings you back even when the browser has forgotten you, as Safari does after seven days. Whoever has it can play your character.",
  ownLink: "Your own link: keep it to yourself",
  giveUpHint: (name: string): string => `Anyone at the table will be able to take ${name}, who keeps all their points.`,
  requests: (count: number): string => (count > 1 ? `${count} phones ask for a seat` : "A phone asks for a seat"),
  request: (number: number, holder: string | undefined, name: string): string =>
    `Number ${number}${holder ? ` (${holder})` : ""} asks to play ${name}`,
  requestHint: "Ask the player which number their phone shows. The phone that has the seat now will lose it.",
  grant: "Give the seat",
  refuse: "Refuse",
  release: "Free the seat",
  partyScreen: "Party screen for a TV",
  partyScreenHint: "It shows what the players know, and can change nothing.",
  openHere: "Open in a new tab",
  partyScreenLink: "Party screen link",
  replace: "Replace the invitation",
  replaceHint:
    "Replacing it also frees every seat taken through it, ends the seats’ unused QR codes and disconnects the party screen. No points are lost.",
};
