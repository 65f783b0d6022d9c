// Connecting a smart cube.
import { translatable } from '../translatable.ts';

export type Trouble = keyof (typeof CONNECTION_TEXT)['en']['troubles'];

export const CONNECTION_TEXT = translatable('CONNECTION_TEXT', {
  noBluetooth: 'This browser cannot reach a Bluetooth cube from this page.',
  browsers: [
    'Chrome and Edge can, on Windows, macOS, ChromeOS and Android. The page’s address must begin with https.',
    'On Linux, first turn on “Experimental Web Platform features” in chrome://flags.',
    'Safari and Firefox cannot. On an iPhone or iPad it takes a browser with Web Bluetooth, such as Bluefy.',
  ],
  brands: 'For smart cubes by GAN, MoYu, QiYi and GoCube. Turn a face to wake yours, and close its own app.',
  connectingTo: (name: string) => `Connecting to ${name}…`,
  connectedTo: (name: string) => `Connected to ${name}.`,
  droppedOut: 'Your cube has dropped out. Turn a face to wake it, and it will reconnect.',
  gone: 'Your cube is no longer connected. Wake it, and press Connect cube.',
  battery: (percent: number) => `Battery ${percent}%`,
  disconnect: 'Disconnect',
  cancel: 'Cancel',
  outOfStep: 'Does your cube look different from this?',
  isSolved: 'It is solved',
  scan: 'Scan it',
  corrected: 'Your smart cube has been corrected.',
  otherColours: 'That cube’s colours are not a smart cube’s, so nothing was corrected.',
  frontHelp: 'Hold it with white on top and green towards you, then press.',
  needsMac: (name: string) =>
    `${name} can be read only with its MAC address, which the browser does not tell.`,
  whereIsMac: [
    'Open chrome://bluetooth-internals/#devices in another tab (edge:// in Edge), press Start Scan, and copy the address beside the cube’s name.',
    'A Mac does not show the real address there. Use an Android phone or a Windows computer, or look in the cube’s own app.',
    'Once it has worked, this browser remembers it.',
  ],
  mac: 'MAC address',
  connect: 'Connect',
  troubles: {
    unavailable:
      'Bluetooth could not be used. Check that it is on, and that this browser is allowed to use it.',
    unreachable:
      'The cube could not be reached. Turn a face to wake it, and close any other app that uses it.',
    unknown: 'Cubist cannot read this model.',
    unreadable: 'The cube connected, but said nothing that Cubist could read.',
    'not-a-mac': 'A MAC address is six pairs of digits or letters A to F, such as AB:12:34:5C:DE:F0.',
    'wrong-mac': 'The cube could not be read with that address. Check it, and try again.',
  },
});
