/**
 * What the browser's chooser is asked for. It must open within the press, before the drivers have loaded, so this
 * repeats what `BRANDS` says. A test holds the two together.
 */
export const CHOOSER = {
  filters: ['GAN', 'MG', 'AiCube', 'WCU_MY3', 'QY-QYSC', 'XMD-TornadoV4', 'GoCube', 'Rubiks'].map(
    (namePrefix) => ({ namePrefix }),
  ),
  optionalServices: [
    '6e400001-b5a3-f393-e0a9-e50e24dc4179',
    '8653000a-43e6-47b7-9cb0-5fc21d4ae340',
    '00000010-0000-fff7-fff6-fff5fff4fff0',
    '0783b03e-7735-b5a0-1760-a305d2795cb0',
    '0000fff0-0000-1000-8000-00805f9b34fb',
    '6e400001-b5a3-f393-e0a9-e50e24dcca9e',
  ],
  optionalManufacturerData: [
    0x0504,
    ...Array.from({ length: 256 }, (_, high) => [high * 256, high * 256 + 1]).flat(),
  ],
};
