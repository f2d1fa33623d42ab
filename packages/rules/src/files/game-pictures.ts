/**
 * A game file as a server gives it, with the pictures that its lines and cards name. They travel apart, since
 * a server that wrote megabytes of them into one text would hold up its tables.
 */
export function withPictures(file: string, pictures: Readonly<Record<string, string>>): string {
  const lines = Object.entries(pictures)
    .filter(([id]) => file.includes(`"${id}"`))
    .map(([id, url]) => `"${id}":${JSON.stringify(url)}`);
  if (lines.length === 0) return file;
  return `${file.slice(0, file.lastIndexOf('}'))},"pictures":{\n${lines.join(',\n')}\n}}\n`;
}
