import { expect, test } from "vitest";
import { addressesOf, checkedPublicUrl, localAddress } from "./addresses.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const EVERYWHERE = { address: "0.0.0.0", port: 4747 };
const LAPTOP = {
  lo: [v4("127.0.0.1", true)],
  eth1: [v4("169.254.7.7")],
  docker0: [v4("172.17.0.1")],
  "VirtualBox Host-Only Network": [v4("192.168.56.1")],
  eth0: [v4("10.0.0.5")],
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.1.20")],
};

test("the Wi-Fi's address comes before those of virtual machines and unplugged cables", () => {
  const hosts = ["192.168.1.20", "10.0.0.5", "192.168.56.1", "172.17.0.1", "169.254.7.7"];
  expect(addressesOf(EVERYWHERE, LAPTOP)).toEqual(hosts.map((host) => `http://${host}:4747/`));
});

test.each(["Wi-Fi", "WLAN", "Ethernet"])(
  "on Windows, %s comes before adapters that only their maker gives away",
  (name) => {
    const windows = {
      "Ethernet 2": [{ ...v4("192.168.56.1"), mac: "0a:00:27:00:00:0c" }],
      "Ethernet 3": [{ ...v4("192.168.80.1"), mac: "00:50:56:c0:00:08" }],
      "vEthernet (WSL)": [{ ...v4("172.20.0.1"), mac: "00:15:5d:01:02:03" }],
      [name]: [{ ...v4("10.0.0.5"), mac: "3c:58:c2:01:02:03" }],
    };
    expect(addressesOf(EVERYWHERE, windows)[0]).toBe("http://10.0.0.5:4747/");
  },
);

test("a server on one address, or on no network, offers only what can reach it", () => {
  expect(addressesOf({ address: "10.0.0.5", port: 80 }, LAPTOP)).toEqual(["http://10.0.0.5:80/"]);
  expect(addressesOf(EVERYWHERE, { lo: LAPTOP.lo })).toEqual(["http://127.0.0.1:4747/"]);
  expect(localAddress({ address: "::1", port: 1 })).toBe("http://[::1]:1/");
});

test("a public URL replaces the others, so that no invitation goes round HTTPS", () => {
  expect(addressesOf(EVERYWHERE, LAPTOP, "https://table.example/")).toEqual(["https://table.example/"]);
});

test("a public URL ends in one slash, and is nothing but a web address", () => {
  expect(checkedPublicUrl("HTTPS://Table.example:443/sharn")).toBe("https://table.example/sharn/");
  expect(checkedPublicUrl("https://table.example//")).toBe("https://table.example/");
  for (const url of ["table.example", "localhost:80", "ftp://a/", "https://a/?b", "https://me@a/", "https://a/#b"]) {
    expect(() => checkedPublicUrl(url)).toThrow("must look like");
  }
});
