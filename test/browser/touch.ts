const STEPS = 6;

/** Moves one or more real touches, each given as `[from, to]`, and lifts them. */
export async function swipe(page, ...fingers) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (let step = 0; step <= STEPS; step++) {
    const points = fingers.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * step) / STEPS,
      y: from.y + ((to.y - from.y) * step) / STEPS,
    }));
    await touch(step === 0 ? 'touchStart' : 'touchMove', points);
  }
  await touch('touchEnd', []);
  await device.detach();
}
