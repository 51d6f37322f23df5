// What the benchmark uses of test/support/discord-api/api.ts, which has no types. vite.config.ts gives it this name.
declare module "discord-stand-in" {
  export interface Message {
    readonly text: string;
    readonly buttons: readonly string[];
  }

  export interface Person {
    command(name: string, options?: object): Promise<{ message: Message }>;
    press(message: Message, label: string): Promise<{ message: Message }>;
    complete(command: string, option: string, typed: string): Promise<readonly object[]>;
  }

  export interface Discord {
    readonly origin: string;
    readonly breaches: readonly unknown[];
    readonly messages: readonly Message[];
    person(name: string, options: { channel: string }): Person;
    close(): void;
  }

  export const BOT_TOKEN: string;
  export function startDiscord(): Promise<Discord>;
}
