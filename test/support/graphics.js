/** Runs in a page before its own scripts, and counts what it asks of WebGL. */
export function countGraphics() {
  const counts = (window.graphics = {
    draws: 0,
    frames: 0,
    mostDraws: 0,
    objects: 0,
    contexts: 0,
    lostContexts: 0,
  });
  const { getContext } = Object.getOwnPropertyDescriptors(HTMLCanvasElement.prototype);
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind === 'webgl2') {
      counts.contexts++;
      this.addEventListener('webglcontextlost', () => counts.lostContexts++, { once: true });
    }
    return getContext.value.call(this, kind, options);
  };
  let [frame, drawsInFrame] = [undefined, 0];
  const onDraw = () => {
    if (frame !== document.timeline.currentTime) [frame, drawsInFrame] = [document.timeline.currentTime, 0];
    if (drawsInFrame++ === 0) counts.frames++;
    counts.draws++;
    counts.mostDraws = Math.max(counts.mostDraws, drawsInFrame);
  };
  const watchers = [
    [/^draw(Arrays|Elements)/, onDraw],
    [/^create/, () => counts.objects++],
    [/^delete/, () => counts.objects--],
  ];
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    const watcher = watchers.find(([names]) => names.test(name))?.[1];
    const original = watcher && prototype[name];
    if (!watcher) continue;
    prototype[name] = function (...values) {
      watcher();
      return original.apply(this, values);
    };
  }
}

/** Runs in a page. The scene gets a context that draws nothing, with a real one behind it to lose if `isBacked`. */
export function skipDrawing(isBacked) {
  const { getContext } = Object.getOwnPropertyDescriptors(HTMLCanvasElement.prototype);
  const answers = {
    getParameter: (name) => (name === WebGL2RenderingContext.VERSION ? 'WebGL 2.0' : 16),
    getShaderPrecisionFormat: () => ({ precision: 23 }),
    getProgramParameter: (_, name) => Number(name === WebGL2RenderingContext.LINK_STATUS),
    isContextLost: () => false,
  };
  const answerFor = (name) => answers[name] ?? (name.endsWith('InfoLog') ? () => '' : () => ({}));
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind !== 'webgl2') return getContext.value.call(this, kind, { ...options, willReadFrequently: true });
    const real = isBacked ? getContext.value.call(this, kind, options) : undefined;
    const own = {
      canvas: this,
      getExtension: (name) => (name === 'WEBGL_lose_context' && real?.getExtension(name)) || null,
    };
    return new Proxy(own, {
      get: (_, name) => own[name] ?? (/^[A-Z]/.test(name) ? WebGL2RenderingContext[name] : answerFor(name)),
    });
  };
}

export const graphicsOf = (page) => page.evaluate(() => window.graphics);

export const passFrames = (page, count) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Turns by key, a hundred to a frame, and gives the heap's size once garbage is collected. */
export async function heapAfterTurns(page, turns) {
  await page.evaluate(async (count) => {
    const press = (key, more) =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...more }));
    // Each turn is taken back, or the timeline would rightly grow.
    for (let turn = 0; turn < count; turn += 2) {
      press('rufldb'[(turn / 2) % 6]);
      press('z', { ctrlKey: true });
      if (turn % 100 === 0) await new Promise(requestAnimationFrame);
    }
  }, turns);
  await page.waitForSelector('[data-turning=false]');
  await page.waitForFunction(() => document.querySelector('[role=status]').textContent !== '');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize;
}
