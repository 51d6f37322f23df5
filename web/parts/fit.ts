/** What the `fitted` class needs to size a name: its length, and that of its longest line when it takes two. */
export function lettersOf(name: string): Record<string, number> {
  const breaks = [...name.matchAll(/[\s-]/g)].map(({ index }) => Math.max(index + 1, name.length - index - 1));
  return { "--letters": name.length, "--wrapped": Math.min(name.length, ...breaks) };
}
