/** The page's typefaces, whose lists end in those for the reader's script. */
export function fontFamily(display = false): string {
  const page = getComputedStyle(document.body);
  return (display && page.getPropertyValue('--font-display').trim()) || page.fontFamily;
}
